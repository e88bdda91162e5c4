// All that tests need from inside src/rules, src/seagull and src/gate, where no public interface shows it.
import { parse } from 'yaml';
import { contractFor } from '../../src/gate/contract.js';
import { prepare } from '../../src/gate/gate.js';
import { COMMAND_LIMITS, GATE_LIMITS, mutationFindings } from '../../src/gate/mutation.js';
import { caseFailure } from '../../src/rules/cases/run.js';
import { liveForm } from '../../src/rules/live.js';
import { completed } from '../../src/rules/mutate/complete.js';
import { byUse, gapFindings } from '../../src/rules/mutate/findings.js';
import { logicOf } from '../../src/rules/mutate/mutant.js';
import { mutate } from '../../src/rules/mutate/mutate.js';
import { RunBudget } from '../../src/rules/mutate/run-budget.js';
import { satisfiable } from '../../src/rules/solve/satisfiable.js';
import { BUILT_IN_CONTRACT } from '../../src/seagull/contract/built-in.js';
import { readRuleFile } from '../../src/seagull/read/file.js';
import { treeAround } from '../../src/source/typed.js';
import { HOUR } from '../../src/text/duration.js';
import { FILE } from './rules.js';

export { BUILT_IN_CONTRACT, COMMAND_LIMITS, GATE_LIMITS };

const engine = { window: HOUR, observations: 128, soleReader: true };
const policyWith = (timelines) => ({ contract: BUILT_IN_CONTRACT, timelines, engine, mustHaveCases: () => false });
const read = (text, timelines = true) => readRuleFile(FILE, text, policyWith(timelines));
const rulesIn = (file) => file.items.map(({ rule }) => rule);

/** The contract that the settings in `dir` name, or the findings that refuse it. */
export const contractIn = async (dir) => contractFor(await prepare({ tree: treeAround(dir) }));

/** The value as production would carry it. */
export const liveValue = (path, value) => liveForm(BUILT_IN_CONTRACT.fields.get(path), value);

/** Reads the rules once, and gives a function that mutates them as the gate does. */
export function mutatorOf(text) {
  const rules = rulesIn(read(text, false));
  return ({ timelines = false, limits = GATE_LIMITS } = {}) => mutationFindings(rules, policyWith(timelines), limits);
}

/** Adds the missing cases within a budget. Gives each rule's number of cases, and by id why some were left out. */
export function completedWithin(text, steps) {
  const before = read(text, false);
  const ids = new Set(rulesIn(before).map(({ id }) => id));
  const { file, left } = completed(before, ids, policyWith(false), new RunBudget(steps));
  return { counts: rulesIn(file).map(({ cases }) => cases.length), left };
}

/**
 * The cases that mutation offers for a file's first rule, each with the mutants that it is for. `passes` and each of
 * `mutants` take a case from `casesIn`, and say whether it passes on the rule and on that mutant.
 */
export function offersFor(text) {
  const [rule] = rulesIn(read(text));
  const { gaps } = mutate(rule, policyWith(true));
  const findings = gapFindings(rule, gaps, Infinity);
  const passesOn = (logic) => (test) => caseFailure(logic, test, engine) === null;
  return byUse(gaps).map(({ mutants }, index) => ({
    offered: parse(findings[index].suggestion)[0],
    passes: passesOn(rule),
    mutants: mutants.map((mutant) => passesOn({ ...rule, ...logicOf(rule, mutant) })),
  }));
}

export const casesIn = (text) => rulesIn(read(text))[0].cases;

/** Builders of terms. A field is a path in the built-in contract, or a description such as a contract holds. */
const written = { at: 0, part: '' };
export const on =
  (field) =>
  (operator, ...values) => ({
    ...written,
    kind: 'predicate',
    field: BUILT_IN_CONTRACT.fields.get(field) ?? field,
    operator,
    values,
    valuesAt: [],
  });
export const all = (...terms) => ({ ...written, kind: 'all', terms });
export const any = (...terms) => ({ ...written, kind: 'any', terms });
export const not = (term) => ({ ...written, kind: 'not', term });

/** The `match` of a file's first rule. */
export const termIn = (text) => rulesIn(read(text))[0].stages[0].term;

/** Whether some authentication event meets the term; undefined when the search gives up. */
export const canHold = (term) => satisfiable(term, 'authentication');
