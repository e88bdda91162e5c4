import type { Finding } from '../../report/finding.js';
import { encodedLike } from '../../text/bytes.js';
import { contentOf } from '../identity/ruleset-id.js';
import type { Contract } from '../contract/contract.js';
import { MOST_FILE_BYTES, readRuleFile, type RuleFile } from '../read/file.js';
import type { Rule } from '../../rules/rule.js';
import { withoutTimelines } from './strip.js';

export function timelineCount(file: RuleFile): number {
  return file.items.flatMap(({ rule }) => rule?.cases ?? []).filter(({ kind }) => kind === 'timeline').length;
}

/**
 * The text that was checked, less its timeline cases, in the encoding of `bytes`. It is read back as the engine would
 * read it, and must give the same rules and the same other cases.
 */
export function deployable(file: RuleFile, bytes: Uint8Array, contract: Contract): Uint8Array | Finding {
  const { text } = file.source;
  if (timelineCount(file) === 0) return encodedLike(bytes, text);
  const stripped = encodedLike(bytes, withoutTimelines(text));
  const fault = stripped.length > MOST_FILE_BYTES ? 'it would be too large' : departure(file, stripped, contract);
  if (fault === undefined) return stripped;
  const message = `The timeline cases cannot be removed from this file, so nothing was written: ${fault}. Write its \`tests\` with no tags and no aliases.`;
  return { level: 'error', code: 'setup/export', message, file: file.source.file, line: 1 };
}

function departure(file: RuleFile, stripped: Uint8Array, contract: Contract): string | undefined {
  const copy = readRuleFile(file.source.file, stripped, { contract, timelines: false });
  if (copy.findings.some(({ level }) => level === 'error')) return 'the engine would refuse what is left';
  const same =
    copy.items.length === file.items.length &&
    file.items.every(({ rule }, index) => {
      const other = copy.items[index]?.rule;
      return rule && other && contentOf(rule).equals(contentOf(other)) && eventCases(rule) === eventCases(other);
    });
  return same ? undefined : 'a rule or another case would change';
}

function eventCases({ cases }: Rule): string {
  const kept = cases.filter((test) => test.kind === 'event');
  return JSON.stringify(kept.map((test) => ({ ...test, at: undefined, part: undefined, eventAt: undefined })));
}
