import type { Finding } from '../../report/finding.js';
import { sameCases } from '../../rules/cases/same.js';
import type { Language } from '../../rules/language.js';
import { MOST_FILE_BYTES, type RuleFile, rulesOf, yamlOf } from '../../rules/ruleset.js';
import { encodedLike } from '../../text/bytes.js';
import { SourceText } from '../../text/source-text.js';
import { withoutTimelines } from './strip.js';

export function timelineCount(file: RuleFile): number {
  return rulesOf(file)
    .flatMap(({ cases }) => cases)
    .filter(({ kind }) => kind === 'timeline').length;
}

/**
 * The text that was checked, less its timeline cases, in the encoding of `bytes`. It is read back with `plain`, the
 * language without timelines, and must give the same rules and the same other cases.
 */
export function deployable(file: RuleFile, bytes: Uint8Array, plain: Language): Uint8Array | Finding {
  const { text } = file.source;
  if (timelineCount(file) === 0) return encodedLike(bytes, text);
  const stripped = encodedLike(bytes, withoutTimelines(text, yamlOf(file)));
  const fault = stripped.length > MOST_FILE_BYTES ? 'it would be too large' : departure(file, stripped, plain);
  if (fault === undefined) return stripped;
  const message = `The timeline cases cannot be removed from this file, so nothing was written: ${fault}. Write its \`tests\` with no tags and no aliases.`;
  return { level: 'error', code: 'setup/export', message, file: file.source.file, line: 1 };
}

function departure(file: RuleFile, stripped: Uint8Array, plain: Language): string | undefined {
  const copy = plain.read(SourceText.of(file.source.file, stripped));
  if (copy.findings.some(({ level }) => level === 'error')) return 'the engine would refuse what is left';
  const same =
    copy.items.length === file.items.length &&
    file.items.every(({ rule }, index) => {
      const other = copy.items[index]?.rule;
      if (!rule || !other || !plain.content(rule).equals(plain.content(other))) return false;
      const kept = rule.cases.filter(({ kind }) => kind === 'event');
      return sameCases(kept, other.cases);
    });
  return same ? undefined : 'a rule or another case would change';
}
