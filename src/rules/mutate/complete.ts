// A rule file with its missing cases added, and proved to be otherwise the same.
import type { Finding } from '../../report/finding.js';
import { SourceText } from '../../text/source-text.js';
import { caseFailure } from '../cases/run.js';
import { sameCases } from '../cases/same.js';
import type { Language } from '../language.js';
import type { Rule } from '../rule.js';
import { type RuleFile, rulesOf } from '../ruleset.js';
import { byUse } from './findings.js';
import type { NewCase } from './mutant.js';
import { mutate, type RunBudget } from './mutate.js';
import { newCases } from './names.js';

const SPENT = 'the limit on work in one run was reached. Name fewer files, or use `--filter`';
const ALTERED = 'adding lines after it would change how the file reads. Does the file end without a line break?';

export interface Completed {
  readonly file: RuleFile;
  /** By rule id: why some of its missing cases were not added, as the end of a sentence. */
  readonly left: ReadonlyMap<string, string>;
  /** The limit that the file would pass with its cases. None is then added. */
  readonly limit?: Finding;
}

/**
 * `ids` name rules whose cases pass, in a file that loads. It goes on until nothing is left to add, since a new case
 * can settle a search that gave up.
 */
export function completed(
  original: RuleFile,
  ids: ReadonlySet<string>,
  language: Language,
  budget: RunBudget,
): Completed {
  const left = new Map<string, string>();
  let file = original;
  for (let open = ids; open.size > 0;) {
    const additions = new Map<Rule, readonly NewCase[]>();
    for (const rule of rulesOf(file).filter(({ id }) => open.has(id))) {
      const cases = budget.spent ? SPENT : casesFor(rule, language, budget);
      if (typeof cases === 'string') left.set(rule.id, cases);
      else if (cases.length > 0) additions.set(rule, cases);
    }
    file = withAdded(file, additions, language, (rule, why) => additions.delete(rule) && left.set(rule.id, why));
    const limit = limitIn(file);
    if (limit) return { file: original, left, limit };
    open = new Set([...additions.keys()].map(({ id }) => id));
  }
  return { file, left };
}

/** As many of the missing cases as the rule has room for, or why it has none. */
function casesFor(rule: Rule, language: Language, budget: RunBudget): NewCase[] | string {
  const { missing, steps } = mutate(rule, language);
  budget.charge(steps);
  const room = language.limits.cases - rule.cases.length;
  if (missing.length > 0 && room === 0) return `it has the ${language.limits.cases} cases that the engine allows`;
  return newCases(rule, byUse(missing).slice(0, room), language);
}

/** Tries again without the rules that were harmed. `drop` must take the rule out of `additions`. */
function withAdded(
  file: RuleFile,
  additions: ReadonlyMap<Rule, readonly NewCase[]>,
  language: Language,
  drop: (rule: Rule, why: string) => void,
): RuleFile {
  while (additions.size > 0) {
    const { text, refused } = language.withCases(file, additions);
    for (const [rule, why] of refused) drop(rule, why);
    if (additions.size === 0) break;
    const reread = language.read(new SourceText(file.source.file, text));
    if (limitIn(reread)) return reread;
    const harmed = rulesOf(file).filter((rule) => !isIntact(rule, reread, additions.get(rule)?.length ?? 0, language));
    if (harmed.length === 0 && reread.findings.length === file.findings.length) return reread;
    const blamed = harmed.filter((rule) => additions.has(rule));
    for (const rule of blamed.length > 0 ? blamed : [...additions.keys()]) drop(rule, ALTERED);
  }
  return file;
}

function limitIn({ findings }: RuleFile): Finding | undefined {
  return findings.find(({ level, code }) => level === 'error' && code.startsWith('limit/'));
}

function isIntact(before: Rule, file: RuleFile, added: number, language: Language): boolean {
  const after = file.items[before.index]?.rule;
  const { length } = before.cases;
  if (after?.cases.length !== length + added || !language.content(after).equals(language.content(before))) return false;
  return (
    sameCases(before.cases, after.cases.slice(0, length)) &&
    after.cases.slice(length).every((test) => !caseFailure(after, test))
  );
}
