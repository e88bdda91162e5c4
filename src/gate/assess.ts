// What a catalogue amounts to. No I/O here: the library runs this on text in memory.
import type { Finding } from '../report/finding.js';
import type { CaseResult, RulesReport } from '../report/report.js';
import type { Ruleset } from '../seagull/link.js';
import { rulesetId } from '../seagull/identity/ruleset-id.js';
import type { Contract } from '../seagull/contract/contract.js';
import { failureFinding } from '../rules/cases/failure.js';
import { type EngineLimits, caseFailure } from '../rules/cases/run.js';
import { activationFaults } from '../seagull/lint/activation.js';
import { unrealCaseValues } from '../seagull/lint/case-values.js';
import { deadConditions } from '../seagull/lint/conditions.js';
import { sizeWarnings } from '../seagull/lint/size.js';
import type { Rule } from '../rules/rule.js';
import type { Outcome } from '../settings/request.js';

export interface Policy {
  readonly contract: Contract;
  readonly timelines: boolean;
  readonly engine: EngineLimits;
  /** Whether having no cases is an error in this rule. */
  readonly mustHaveCases: (rule: Rule) => boolean;
  readonly filter?: string;
}

interface RuleOutcome {
  readonly engine: EngineLimits;
  readonly cases: readonly CaseResult[];
  readonly findings: readonly Finding[];
}

/** A rule whose file has not changed is the same object, so watching judges it once. */
const outcomes = new WeakMap<Rule, RuleOutcome>();

function sameEngine(a: EngineLimits, b: EngineLimits): boolean {
  return a.window === b.window && a.observations === b.observations && a.soleReader === b.soleReader;
}

export function outcomeOf(rule: Rule, { contract, engine }: Policy): RuleOutcome {
  const known = outcomes.get(rule);
  if (known && sameEngine(known.engine, engine)) return known;
  const findings: Finding[] = [];
  const cases = rule.cases.map((test): CaseResult => {
    const why = caseFailure(rule, test, engine);
    if (why) findings.push(failureFinding(rule, test, why, engine));
    return { file: rule.file.file, line: rule.file.line(test.at), rule: rule.id, case: test.name, pass: !why, why };
  });
  const quiet = [deadConditions(rule), activationFaults(rule, contract, engine), unrealCaseValues(rule, contract)];
  const outcome = { engine, cases, findings: findings.concat(...quiet) };
  outcomes.set(rule, outcome);
  return outcome;
}

/** Whether `--filter` keeps something that has these names. */
export function passesFilter(filter: string | undefined, ...names: (string | undefined)[]): boolean {
  return filter === undefined || names.some((name) => name?.toLowerCase().includes(filter.toLowerCase()));
}

export function assess(catalogue: Ruleset, policy: Policy): Outcome<RulesReport> {
  const { filter } = policy;
  const findings = [...catalogue.findings];
  const cases: CaseResult[] = [];
  const untested: string[] = [];
  const lacking = { match: [] as string[], no_match: [] as string[], timeline: [] as string[] };
  let ruleCount = 0;

  for (const rule of catalogue.rules) {
    const whole = passesFilter(filter, rule.id, rule.file.file);
    if (!whole && !rule.cases.some(({ name }) => passesFilter(filter, name))) continue;
    ruleCount += 1;
    const outcome = outcomeOf(rule, policy);
    for (const result of outcome.cases) if (whole || passesFilter(filter, result.case)) cases.push(result);
    for (const finding of outcome.findings) if (whole || passesFilter(filter, finding.case)) findings.push(finding);
    if (rule.cases.length === 0) {
      untested.push(rule.id);
      findings.push(untestedFinding(rule, policy.mustHaveCases(rule)));
    } else if (whole) {
      if (rule.cases.every(({ expect }) => expect !== 'match')) lacking.match.push(rule.id);
      if (rule.cases.every(({ expect }) => expect !== 'no_match')) lacking.no_match.push(rule.id);
    }
    if (whole && policy.timelines && rule.window && rule.cases.every(({ kind }) => kind !== 'timeline')) {
      lacking.timeline.push(rule.id);
    }
  }

  if (catalogue.accepted && catalogue.rules.length === 0) findings.push(noRules(catalogue));
  if (policy.contract.builtIn) findings.push(...sizeWarnings(catalogue));
  const ruleset = catalogue.accepted ? rulesetId(catalogue.rules) : null;
  const fileCount = catalogue.files.length;
  return { findings, report: { ruleset, fileCount, ruleCount, cases, untested, lacking, excluded: [] } };
}

function untestedFinding(rule: Rule, fails: boolean): Finding {
  return {
    level: fails ? 'error' : 'notice',
    code: 'untested/no-cases',
    message: 'This rule has no cases, so nothing would notice if it stopped firing. Add some under `tests`.',
    ...rule.file.place(rule.at.id),
    rule: rule.id,
  };
}

function noRules({ files }: Ruleset): Finding {
  const found = files.length === 0 ? 'No rule file (.yml or .yaml) was found' : 'The rule files hold no rule';
  const message = `${found}, so nothing was proved. Point \`rules\` at the folder that is deployed.`;
  return { level: 'error', code: 'setup/no-rules', message };
}
