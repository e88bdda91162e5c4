import type { Finding } from '../../report/finding.js';
import type { Ruleset } from '../../rules/ruleset.js';

const ACTIVE = /^[^#]*\bstatus["']?\s*:\s*["']?active\b/;

/** Active rules that a change leaves behind a `...`. They are in text that no parser reads, so they are known by sight. */
export function ignoredRules(head: Ruleset, base: Ruleset): Finding[] {
  const before = new Set(base.files.map(({ source }) => source.text));
  return head.files.flatMap(({ source, findings }): Finding[] => {
    const { line } = findings.find(({ code }) => code === 'quiet/ignored-text') ?? {};
    if (line === undefined || before.has(source.text)) return [];
    const ignored = source.text.split(/\r\n?|\n/).slice(line - 1);
    if (!ignored.some((text) => ACTIVE.test(text))) return [];
    const message =
      'This change leaves an active rule after a `...`, where the engine stops reading. Move it above, or delete it.';
    return [{ level: 'error', code: 'change/rule-unchecked', message, file: source.file, line }];
  });
}
