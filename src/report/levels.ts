// What a team may change about a finding's level.
import type { Code, Level } from './finding.js';

/** From the strictest on. */
export const LEVEL_SETTINGS = ['error', 'warning', 'notice', 'off'] as const;

/** The `levels` setting, by code or family. */
export type Levels = Readonly<Record<string, Level | 'off'>>;

/** With one of these, nothing has been proved. */
const FIXED_FAMILIES = ['refused', 'case', 'setup', 'limit'];
/** These answer a flag that was typed, so the level of their family passes them by. */
const ASKED_FOR = ['mutant/low-score', 'mutant/written', 'replay/suggested'];

export function familyOf(code: string): string {
  return code.replace(/\/.*/s, '');
}

/** Whether a code or a family can be neither lowered nor ignored. */
export function isFixed(name: string): boolean {
  return FIXED_FAMILIES.includes(familyOf(name));
}

/** What the settings say of a code, if anything. The code itself beats its family. */
export function levelSetFor(levels: Levels, code: Code): Level | 'off' | undefined {
  return levels[code] ?? (ASKED_FOR.includes(code) ? undefined : levels[familyOf(code)]);
}

/** Codes and families that are no errors unless the settings say so. */
const USUAL_LEVELS: Readonly<Record<Exclude<Level, 'error'>, readonly string[]>> = {
  notice: [
    'suspect/sample-count',
    'suspect/covered-value',
    'untested',
    'ignore',
    'mutant/cut-short',
    'mutant/written',
    'mutant/not-written',
    'replay/changed',
    'replay/suggested',
  ],
  warning: [
    'evidence/run-removed',
    'evidence/record-removed',
    'evidence/pass-over-failure',
    'evidence/scorecard-reused',
    'evidence/query-namespace',
    'evidence/not-utc',
    'evidence/future-time',
    ...['mutant', 'suspect'],
    ...['not-reached', 'unknown-shape', 'unparsed', 'dropped', 'no-time', 'undecided'].map((name) => `replay/${name}`),
    ...[
      'behaviour',
      'revision-lowered',
      'rule-removed',
      'rule-renamed',
      'field-presence',
      'rule-disabled',
      'settings-loosened',
      'same-modified',

      'widened',
    ].map((name) => `change/${name}`),
    ...['dead-alternative', 'case-value', 'skipped-file', 'ignored-text', 'sample-not-run'].map(
      (name) => `quiet/${name}`,
    ),
    ...[
      'duplicate-run',
      'folder-mismatch',
      'generated-early',
      'generated-late',
      'ignored-keyword',
      'images-not-checked',
      'missing-scorecard',
      'unusual-check',
      'possible-secret',
      'skipped-file',
    ].map((name) => `evidence/${name}`),
  ],
};

/** The highest level that a code has when the settings leave it alone. */
export function usualLevel(code: Code): Level {
  const isListed = (name: string): boolean => name === code || (name === familyOf(code) && !ASKED_FOR.includes(code));
  return USUAL_LEVELS.notice.some(isListed) ? 'notice' : USUAL_LEVELS.warning.some(isListed) ? 'warning' : 'error';
}
