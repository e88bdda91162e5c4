// What a Sigma rule decides, and how two versions of it differ.
import type { Finding } from '../report/finding.js';
import type { Language } from '../rules/language.js';
import { isGroup, type Term } from '../rules/term.js';
import { visible } from '../text/words.js';
import type { SigmaRule } from './rule.js';

/** The same for terms that are written alike, wherever they stand. A key holds the modifiers. */
function outline(term: Term): unknown {
  if (term.kind === 'predicate') return [term.key ?? term.field.path, term.operator, term.values];
  if (term.kind === 'named') return outline(term.term);
  return [term.kind, isGroup(term) ? term.terms.map(outline) : outline(term.term)];
}

export function sigmaContent({ id, severity, status, logsource, kind, stages, window, logicText }: SigmaRule): Buffer {
  const counting = window && [String(window.within), window.atLeast, window.groupBy.map(({ path }) => path)];
  return Buffer.from(
    JSON.stringify([
      id,
      severity,
      status,
      logsource,
      kind,
      stages.map(({ term }) => outline(term)),
      counting,
      logicText,
    ]),
  );
}

const ownLogic = ({ detection, logsource }: SigmaRule): string =>
  JSON.stringify([logsource, detection && outline(detection.term)]);
const shownSource = ({ logsource }: SigmaRule): string => Object.values(logsource).join('/');

const FACTS: Readonly<Record<string, (rule: SigmaRule) => string>> = {
  level: ({ severity }) => severity,
  status: ({ status }) => status,
  logsource: shownSource,
  filters: ({ filters }) => filters.map(({ title }) => title).join(', '),
};

export function compareSigma(
  old: SigmaRule,
  rule: SigmaRule,
  edits: readonly string[],
): ReturnType<Language['compare']> {
  const what = Object.entries(FACTS).flatMap(([name, of]) =>
    of(old) === of(rule) ? [] : `${name} ${of(old) || 'none'} → ${of(rule) || 'none'}`,
  );
  const day = rule.modified ?? rule.date;
  // A day's first edit has moved the date already. Somewhere on Earth it is still the day before.
  const recent = new Date(Date.now() - 12 * 3_600_000).toISOString().slice(0, 10);
  if (day === undefined || day >= recent || day !== (old.modified ?? old.date) || ownLogic(old) === ownLogic(rule))
    return { what, findings: [] };
  const finding: Finding = {
    level: 'warning',
    code: 'change/same-modified',
    message: `The detection has changed, but the rule is still dated ${day}. Set \`modified\` to the day of the change.`,
    detail: edits.map(visible),
    ...rule.file.place(rule.at.modified),
    rule: rule.id,
    part: 'modified',
  };
  return { what, findings: [finding] };
}
