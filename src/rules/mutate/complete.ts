// A ruleset with cases added, and proved to be otherwise the same.
import type { Finding } from '../../report/finding.js';
import { groupBy } from '../../text/collections.js';
import { SourceText } from '../../text/source-text.js';
import { caseFailure } from '../cases/run.js';
import { sameCases } from '../cases/same.js';
import type { Language } from '../language.js';
import type { Rule } from '../rule.js';
import type { RuleFile, Ruleset } from '../ruleset.js';
import type { NewCase } from './mutant.js';

const ALTERED = 'adding lines after it would change how the file reads. Does the file end without a line break?';

/** Nearly every rule is done after one. */
const MOST_ROUNDS = 8;

export interface Completion {
  readonly language: Language;
  /** Reads and links other versions of the same files. */
  readonly load: (texts: readonly SourceText[]) => Ruleset;
  /** The cases that these rules lack, the most useful first; or why there are none, as the end of a sentence. */
  readonly draft: (rules: readonly Rule[], ruleset: Ruleset) => Promise<Map<Rule, readonly NewCase[] | string>>;
}

export interface Completed {
  readonly ruleset: Ruleset;
  /** By rule id: why some of its missing cases were not added, as the end of a sentence. */
  readonly left: ReadonlyMap<string, string>;
  /** By path: the limit that a file would pass with its cases. None is then added. */
  readonly limits: ReadonlyMap<string, Finding>;
}

/**
 * `rules` pass their cases, in a ruleset that loads. It goes on until nothing is left to add, since a new case can
 * settle a search that gave up.
 */
export async function completed(original: Ruleset, rules: readonly Rule[], completion: Completion): Promise<Completed> {
  const { language, load, draft } = completion;
  const [left, limits] = [new Map<string, string>(), new Map<string, Finding>()];
  let ruleset = original;
  for (let [open, round] = [rules, 0]; open.length > 0 && round < MOST_ROUNDS; round += 1) {
    const additions = new Map<Rule, readonly NewCase[]>();
    for (const [rule, cases] of await draft(open, ruleset)) {
      const room = language.limits.cases - rule.cases.length;
      if (typeof cases === 'string') left.set(rule.id, cases);
      else if (cases.length > 0 && room > 0) additions.set(rule, cases.slice(0, room));
      else if (cases.length > 0) left.set(rule.id, `it has the ${rule.cases.length} cases that a rule may have`);
    }
    ruleset = withAdded(ruleset, additions, completion, { left, limits });
    const ids = new Set([...additions.keys()].map(({ id }) => id));
    open = ruleset.rules.filter(({ id }) => ids.has(id));
  }
  if (limits.size === 0) return { ruleset, left, limits };
  const kept = ({ source }: RuleFile, index: number): SourceText =>
    limits.has(source.file) ? source : (ruleset.files[index] as RuleFile).source;
  return { ruleset: load(original.files.map(kept)), left, limits };
}

/** Checks the rules as linked, with their filters and references. Those that were harmed leave `additions`. */
function withAdded(
  ruleset: Ruleset,
  additions: Map<Rule, readonly NewCase[]>,
  { language, load }: Completion,
  { left, limits }: { left: Map<string, string>; limits: Map<string, Finding> },
): Ruleset {
  const drop = (rule: Rule, why: string): unknown => additions.delete(rule) && left.set(rule.id, why);
  const rulesIn = groupBy(ruleset.rules, ({ file }) => file);
  const addedTo = ({ source }: RuleFile): Rule[] => rulesIn.get(source)?.filter((rule) => additions.has(rule)) ?? [];
  const rewritten = (file: RuleFile): SourceText => {
    const cases = new Map(addedTo(file).map((rule) => [rule, additions.get(rule) ?? []]));
    if (cases.size === 0) return file.source;
    const { text, refused } = language.withCases(file, cases);
    for (const [rule, why] of refused) drop(rule, why);
    return refused.size === cases.size ? file.source : new SourceText(file.source.file, text);
  };

  const texts = ruleset.files.map(rewritten);
  while (additions.size > 0) {
    const next = load(texts);
    const byId = new Map(next.rules.map((rule) => [rule.id, rule]));
    const size = additions.size;
    for (const [index, file] of ruleset.files.entries()) {
      const [reread, added] = [next.files[index] as RuleFile, addedTo(file)];
      if (added.length === 0) continue;
      const limit = reread.findings.find(({ level, code }) => level === 'error' && code.startsWith('limit/'));
      const harmed = (rulesIn.get(file.source) ?? []).filter(
        (rule) => !isIntact(rule, byId.get(rule.id), additions.get(rule)?.length ?? 0, language),
      );
      if (harmed.length === 0 && reread.findings.length === file.findings.length) continue;
      if (limit) limits.set(file.source.file, limit);
      const blamed = limit ? [] : harmed.filter((rule) => additions.has(rule));
      for (const rule of blamed.length > 0 ? blamed : added) drop(rule, ALTERED);
      texts[index] = rewritten(file);
    }
    if (additions.size === size) return next;
  }
  return ruleset;
}

function isIntact(before: Rule, after: Rule | undefined, added: number, language: Language): boolean {
  if (!after || !language.content(after).equals(language.content(before))) return false;
  const refusalsIn = (rule: Rule): number =>
    language.lint(rule).filter(({ code }) => code.startsWith('refused/')).length;
  if (refusalsIn(after) > refusalsIn(before)) return false;
  // A language may put cases of other origins, such as samples, after the new ones.
  const names = new Set(before.cases.map(({ name }) => name));
  const old = after.cases.filter(({ name }) => names.has(name));
  const fresh = after.cases.filter(({ name }) => !names.has(name));
  return fresh.length === added && sameCases(before.cases, old) && fresh.every((test) => !caseFailure(after, test));
}
