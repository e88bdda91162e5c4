// A rule file with its missing cases added, and proved to be otherwise the same.
import { rulesetId } from '../../seagull/identity/ruleset-id.js';
import { caseFailure } from '../cases/run.js';
import { MOST_CASES } from '../../seagull/read/case.js';
import { readRuleFile, type RuleFile } from '../../seagull/read/file.js';
import type { Rule } from '../rule.js';
import type { RunBudget } from './run-budget.js';
import { inserted, type Insertion, RuleText } from '../../seagull/write/append.js';
import { byUse } from './findings.js';
import { mutate, type Setup } from './mutate.js';
import { newCases } from './names.js';

const FULL = `it has the ${MOST_CASES} cases that the engine allows`;
const SPENT = 'the limit on work in one run was reached. Name fewer files, or use `--filter`';
const ALTERED = 'adding lines after it would change how the file reads. Does the file end without a line break?';

export interface Completed {
  readonly file: RuleFile;
  /** By rule id: why some of its missing cases were not added, as the end of a sentence. */
  readonly left: ReadonlyMap<string, string>;
}

interface Addition extends Insertion {
  readonly count: number;
}

/**
 * `ids` name rules whose cases pass, in a file that loads. It goes on until nothing is left to add, since a new case
 * can settle a search that gave up.
 */
export function completed(original: RuleFile, ids: ReadonlySet<string>, setup: Setup, allowance: RunBudget): Completed {
  const left = new Map<string, string>();
  let file = original;
  for (let open = ids; open.size > 0;) {
    const additions = additionsTo(file, open, setup, allowance, left);
    let next: RuleFile | undefined;
    while (additions.size > 0 && !next) {
      const text = inserted(file.source.text, [...additions.values()]);
      const reread = readRuleFile(file.source.file, text, setup);
      const harmed = rulesOf(file).filter((rule) => !isIntact(rule, reread, additions.get(rule.id)?.count ?? 0, setup));
      if (harmed.length === 0 && reread.findings.length === file.findings.length) next = reread;
      else {
        const to = harmed.filter(({ id }) => additions.has(id)).map(({ id }) => id);
        for (const id of to.length > 0 ? to : [...additions.keys()]) if (additions.delete(id)) left.set(id, ALTERED);
      }
    }
    file = next ?? file;
    open = new Set(additions.keys());
  }
  return { file, left };
}

export function rulesOf({ items }: RuleFile): Rule[] {
  return items.flatMap(({ rule }) => rule ?? []);
}

function additionsTo(
  file: RuleFile,
  ids: ReadonlySet<string>,
  setup: Setup,
  allowance: RunBudget,
  left: Map<string, string>,
): Map<string, Addition> {
  const additions = new Map<string, Addition>();
  let layout: RuleText | undefined;
  for (const rule of rulesOf(file)) {
    if (!ids.has(rule.id)) continue;
    if (allowance.spent) {
      left.set(rule.id, SPENT);
      continue;
    }
    const mutation = mutate(rule, setup);
    allowance.charge(mutation.steps);
    const gaps = byUse(mutation.gaps);
    if (gaps.length === 0) continue;
    const cases = newCases(rule, gaps.slice(0, MOST_CASES - rule.cases.length));
    const insertion =
      cases.length === 0 ? FULL : (layout ??= new RuleText(file.source.text)).insertion(rule.index, cases);
    if (typeof insertion === 'string') left.set(rule.id, insertion);
    else additions.set(rule.id, { ...insertion, count: cases.length });
  }
  return additions;
}

function isIntact(before: Rule, file: RuleFile, added: number, { engine }: Setup): boolean {
  const after = file.items[before.index]?.rule;
  if (!after || after.cases.length !== before.cases.length + added || rulesetId([after]) !== rulesetId([before]))
    return false;
  return after.cases.every((test, index) => {
    const old = before.cases[index];
    return old ? meaningOf(old) === meaningOf(test) : caseFailure(after, test, engine) === null;
  });
}

/** All of a case but where it is written. */
function meaningOf(test: Rule['cases'][number]): string {
  return JSON.stringify(test, (key, value: unknown) => {
    return key === 'at' || key === 'eventAt' ? undefined : typeof value === 'bigint' ? String(value) : value;
  });
}
