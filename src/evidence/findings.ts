import type { Finding } from '../report/finding.js';
import { pointerTo, stepsOf } from '../json-schema/pointer.js';
import { WITHHELD } from '../json-schema/message-style.js';
import { SourceText } from '../text/source-text.js';
import { formatNumber } from '../text/words.js';
import { type Fault, MOST_FAULTS } from './fault.js';
import { offsetsOf } from './json/offsets.js';
import { maybeSecret, maybeSecretJson } from './secrets.js';

/** A file's faults as findings: each once, on its line, in the order of the file. */
export function findingsIn(file: string, text: string, faults: readonly Fault[]): Finding[] {
  const source = new SourceText(file, text);
  const keyOf = ({ code, pointer, offset, message }: Fault): string => [code, pointer, offset, message].join('\n');
  const distinct = [...new Map(faults.map((fault) => [keyOf(fault), fault])).values()];
  const ranked = distinct.toSorted((a, b) => Number(b.level === 'error') - Number(a.level === 'error'));
  const kept = ranked.slice(0, MOST_FAULTS);
  const offsets = offsetsOf(text, kept);
  // A secret may span lines, or stand on the line after its name, so a file that may hold one is never quoted.
  const secretive = ({ code, message }: Fault): boolean =>
    code === 'evidence/possible-secret' || message.includes(WITHHELD);
  const quotable = !faults.some(secretive) && !maybeSecretJson(text);

  const placed = kept.map((fault, index) => ({ ...fault, offset: offsets[index] ?? 0 }));
  const findings = placed
    .sort((a, b) => a.offset - b.offset)
    .map(({ level, code, message, pointer, offset }): Finding => {
      const excerpt = quotable && text.trim() !== '' ? source.excerpt(offset) : undefined;
      return { level, code, message, ...source.place(offset), pointer: pointer && safe(pointer), excerpt };
    });
  const level = ranked[MOST_FAULTS]?.level;
  if (level === undefined) return findings;
  const message = `Only the first ${formatNumber(MOST_FAULTS)} findings in this file are shown.`;
  return [...findings, { level, code: 'limit/findings', message, ...source.place(0) }];
}

/** A pointer stops short of a key that may itself be a secret. */
function safe(pointer: string): string {
  const steps = stepsOf(pointer);
  const secret = steps.findIndex(maybeSecret);
  return secret < 0 ? pointer : steps.slice(0, secret).reduce(pointerTo, '');
}
