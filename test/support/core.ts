// All that tests need from inside src/rules, src/seagull and src/gate, where no public interface shows it.
import { parse } from 'yaml';
import { caseDrafter } from '../../src/commands/draft-cases.js';
import { loadRuleset } from '../../src/gate/load.js';
import { RuleCache } from '../../src/gate/cache.js';
import { contractFor } from '../../src/gate/language.js';
import { prepare } from '../../src/gate/gate.js';
import { policyOf, rulesetIn } from '../../src/library/setup.js';
import { COMMAND_LIMITS, GATE_LIMITS, mutationFindings } from '../../src/gate/mutation.js';
import { caseFailure } from '../../src/rules/cases/run.js';
import { logicChange, RUN_STEPS } from '../../src/rules/compare/change.js';
import { liveForm } from '../../src/rules/live.js';
import { completed } from '../../src/rules/mutate/complete.js';
import { byUse, missingCaseFindings } from '../../src/rules/mutate/findings.js';
import { logicOf } from '../../src/rules/mutate/mutant.js';
import { mutate } from '../../src/rules/mutate/mutate.js';
import { satisfiable } from '../../src/rules/solve/search.js';
import { group, not, predicate } from '../../src/rules/term.js';
import { BUILT_IN_CONTRACT } from '../../src/seagull/contract/built-in.js';
import { contractField } from '../../src/seagull/contract/contract.js';
import { EventClass } from '../../src/seagull/contract/event-class.js';
import { seagull } from '../../src/seagull/language.js';
import { treeAround } from '../../src/source/typed.js';
import { SourceText } from '../../src/text/source-text.js';
import { FILE } from './rules.js';

export { COMMAND_LIMITS, GATE_LIMITS, not };

const engine = { window: '1h', observations: 128, sole_reader: true };
const KEEP_YAML = true;
const languageWith = (timelines) => seagull(BUILT_IN_CONTRACT, { timelines, engine }, KEEP_YAML);
const read = (text, timelines = true) => languageWith(timelines).read(new SourceText(FILE, text));
const rulesIn = (file) => file.items.map(({ rule }) => rule);

/** The contract that the settings in `dir` name, or the findings that refuse it. */
export const contractIn = async (dir) => contractFor(await prepare({ tree: treeAround(dir) }));

/** What a contract says of each field, by path, without the way to read it. */
export const factsOf = ({ fields }) =>
  Object.fromEntries(
    [...fields].map(([path, field]) => [path, { ...field, read: undefined, zero: undefined, number: undefined }]),
  );

/** The value as production would carry it. */
export const liveValue = (path, value) => liveForm(BUILT_IN_CONTRACT.fields.get(path), value);

/** Reads the rules once, and gives a function that mutates them as the gate does. */
export function mutatorOf(text) {
  const rules = rulesIn(read(text, false));
  const cache = new RuleCache();
  return ({ timelines = false, limits = GATE_LIMITS } = {}) =>
    mutationFindings(rules, { language: languageWith(timelines), cache }, undefined, limits);
}

/** Adds the missing cases within a budget. Gives each rule's number of cases, and by id why some were left out. */
export async function completedWithin(text, steps) {
  const before = read(text, false);
  const policy = { language: languageWith(false), cache: new RuleCache() };
  const load = (texts) => loadRuleset({ texts, findings: [] }, policy.language, policy.cache);
  const draft = caseDrafter(policy, { steps }, false, async () => undefined);
  const original = load([before.source]);
  const { ruleset, left } = await completed(original, original.rules, { language: policy.language, load, draft });
  return { counts: ruleset.rules.map(({ cases }) => cases.length), left };
}

/**
 * The cases that mutation offers for a file's first rule, each with the mutants that it is for. `passes` and each of
 * `mutants` take a case from `casesIn`, and say whether it passes on the rule and on that mutant.
 */
export function offersFor(text) {
  const [rule] = rulesIn(read(text));
  const language = languageWith(true);
  const { missing } = mutate(rule, language);
  const findings = missingCaseFindings(rule, missing, Infinity, language);
  const passesOn = (logic) => (test) => caseFailure(logic, test) === null;
  return byUse(missing).map(({ mutants }, index) => ({
    offered: parse(findings[index].suggestion)[0],
    passes: passesOn(rule),
    mutants: mutants.map((mutant) => passesOn({ ...rule, ...logicOf(rule, mutant) })),
  }));
}

export const casesIn = (text) => rulesIn(read(text))[0].cases;

const FIELDS = new Map(BUILT_IN_CONTRACT.fields).set(
  'event_class',
  new EventClass(BUILT_IN_CONTRACT, 'authentication').field,
);

/** Builds predicates on a field: a path in an authentication event, or the facts that a contract would hold. */
export function on(written) {
  const field = FIELDS.get(written) ?? contractField(written);
  return (operator, ...values) => predicate(field, operator, ...values);
}
export const all = (...terms) => group('all', ...terms);
export const any = (...terms) => group('any', ...terms);

/** The `match` of a file's first rule. */
export const termIn = (text) => rulesIn(read(text))[0].stages[0].term;

/** Whether some event meets the term; undefined when the search gives up. */
export const canHold = (term) => satisfiable(term);

/** The `behaviour` of a change from one file's rule to another's, with no repository to make. */
export function behaviourOf(language, ...texts) {
  const policy = policyOf({ language });
  const [old, now] = texts.map((text) => rulesetIn({ [FILE]: text }, policy).rules[0]);
  return logicChange(old, now, { language: policy.language, baseName: 'main', budget: { left: RUN_STEPS } }).behaviour;
}
