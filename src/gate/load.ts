// The one way to load a ruleset. No I/O here: the library runs this on text in memory.
import { createHash } from 'node:crypto';
import type { Finding } from '../report/finding.js';
import type { Language, LinkContext } from '../rules/language.js';
import type { Rule } from '../rules/rule.js';
import { MOST_ALIAS_BYTES, type RuleFile, type Ruleset } from '../rules/ruleset.js';
import type { SourceText } from '../text/source-text.js';
import { inBackticks } from '../text/words.js';
import type { RuleCache } from './cache.js';

/** The rule files of one version of a repository. */
export interface RuleSources {
  /** In reading order. */
  readonly texts: readonly SourceText[];
  /** What kept other files out. */
  readonly findings: readonly Finding[];
  /** A file that a rule names. */
  readonly open: (path: string) => SourceText | Finding;
  readonly prefetch?: LinkContext['prefetch'];
}

export function loadRuleset<R extends Rule>(sources: RuleSources, language: Language<R>, cache: RuleCache): Ruleset<R> {
  const read = (source: SourceText): RuleFile<R> => (source.decodes ? language.read(source) : undecodable(source));
  let aliasSize = 0;
  const files = sources.texts.map((source): RuleFile<R> => {
    if (aliasSize > MOST_ALIAS_BYTES) return unloaded(source, []);
    // The set-up is part of the key, so whatever comes back was read by a language like this one.
    const file = cache.files.get(source, language.setup, () => read(source)) as RuleFile<R>;
    aliasSize += file.aliasSize;
    return aliasSize > MOST_ALIAS_BYTES ? pastAliasLimit(source) : file;
  });
  const linked = language.link(files, {
    open: sources.open,
    prefetch: sources.prefetch ?? (() => {}),
    reuse: (item, inputs, link) => cache.rules.get(item, inputs, link) as ReturnType<typeof link>,
  });
  const findings = sources.findings.concat(linked.findings);
  const loads = findings.every(({ level }) => level !== 'error');
  return { files, rules: linked.rules, findings, id: loads ? rulesetId(linked.rules, language) : null };
}

export function rulesetId(rules: readonly Rule[], language: Language): string {
  const sorted = rules.toSorted((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
  const content = Buffer.concat(sorted.map((rule) => language.content(rule)));
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

export function skippedFile(file: string): Finding {
  const message = `The engine would skip ${inBackticks(file)}: it reads only names that end in \`.yml\` or \`.yaml\`, in lower case. Rename it.`;
  return { level: 'warning', code: 'quiet/skipped-file', message, file, line: 1 };
}

/** It may be any sort of binary file, so none of it is shown. */
function undecodable(source: SourceText): RuleFile<never> {
  const message = 'This is not valid UTF-8, nor UTF-16 with a byte-order mark. Save the file as UTF-8.';
  const place = source.place(Math.max(0, source.text.indexOf('\ufffd')));
  return unloaded(source, [{ level: 'error', code: 'refused/encoding', message, ...place }]);
}

function pastAliasLimit(source: SourceText): RuleFile<never> {
  const message = `With this file, the aliases of the ruleset expand to more than ${MOST_ALIAS_BYTES / 2 ** 20} MiB, so it and all later files were left unchecked. Nest fewer aliases.`;
  return unloaded(source, [{ level: 'error', code: 'limit/aliases', message, ...source.place(0) }]);
}

function unloaded(source: SourceText, findings: readonly Finding[]): RuleFile<never> {
  return { source, items: [], findings, broken: true, aliasSize: 0 };
}
