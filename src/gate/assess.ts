// What a ruleset amounts to. No I/O here: the library runs this on text in memory.
import type { Finding } from '../report/finding.js';
import type { CaseResult, RulesReport } from '../report/report.js';
import { failureFinding } from '../rules/cases/failure.js';
import { caseFailure } from '../rules/cases/run.js';
import type { Language } from '../rules/language.js';
import { about, type Rule } from '../rules/rule.js';
import type { Ruleset } from '../rules/ruleset.js';
import type { Outcome } from '../settings/request.js';
import type { RuleCache, RuleResults } from './cache.js';

export interface Policy {
  readonly language: Language;
  readonly cache: RuleCache;
  /** Whether having no cases is an error in this rule. Without it, in none. */
  readonly mustHaveCases?: (rule: Rule) => boolean;
  readonly filter?: string;
  readonly base?: Ruleset;
}

/** What a rule's cases and its language's checks give. */
export function resultsOf(rule: Rule, { language, cache }: Policy): RuleResults {
  return cache.results.get(rule, language.setup, () => {
    const findings: Finding[] = [];
    const cases = rule.cases.map((test): CaseResult => {
      const why = caseFailure(rule, test);
      if (why) findings.push(failureFinding(rule, test, why, language.wording));
      return { file: test.file.file, line: test.file.line(test.at), rule: rule.id, case: test.name, pass: !why, why };
    });
    return {
      cases,
      findings: findings.concat(language.lint(rule)),
      untested: cases.length === 0 ? untestedFinding(rule) : undefined,
    };
  });
}

/** Whether `--filter` keeps something that has these names. */
export function passesFilter(filter: string | undefined, ...names: (string | undefined)[]): boolean {
  return filter === undefined || names.some((name) => name?.toLowerCase().includes(filter.toLowerCase()));
}

export function assess(ruleset: Ruleset, policy: Policy): Outcome<RulesReport> {
  const { filter, language } = policy;
  const findings = [...ruleset.findings];
  const cases: CaseResult[] = [];
  const untested: string[] = [];
  const lacking = { match: [] as string[], no_match: [] as string[], timeline: [] as string[] };
  const chosen = new Set<string>();
  let ruleCount = 0;

  for (const rule of ruleset.rules) {
    const whole = passesFilter(filter, rule.id, rule.title, rule.file.file);
    if (!whole && !rule.cases.some(({ name }) => passesFilter(filter, name))) continue;
    ruleCount += 1;
    if (whole && filter !== undefined) chosen.add(rule.id);
    const outcome = resultsOf(rule, policy);
    for (const result of outcome.cases) if (whole || passesFilter(filter, result.case)) cases.push(result);
    for (const finding of outcome.findings) if (whole || passesFilter(filter, finding.case)) findings.push(finding);
    if (outcome.untested) {
      untested.push(rule.id);
      findings.push(policy.mustHaveCases?.(rule) ? { ...outcome.untested, level: 'error' } : outcome.untested);
    } else if (whole) {
      if (rule.cases.every(({ expect }) => expect !== 'match')) lacking.match.push(rule.id);
      if (rule.cases.every(({ expect }) => expect !== 'no_match')) lacking.no_match.push(rule.id);
    }
    if (whole && language.timelines && rule.window && rule.cases.every(({ kind }) => kind !== 'timeline')) {
      lacking.timeline.push(rule.id);
    }
  }

  if (ruleset.id !== null && ruleset.rules.length === 0) findings.push(noRules(ruleset));
  for (const finding of language.lintRuleset(ruleset, policy.base))
    if (finding.rule === undefined || chosen.has(finding.rule) || passesFilter(filter, finding.file))
      findings.push(finding);
  const fileCount = ruleset.files.length;
  return {
    findings,
    report: {
      language: language.name,
      ruleset: ruleset.id,
      fileCount,
      ruleCount,
      cases,
      untested,
      lacking,
      excluded: [],
    },
  };
}

function untestedFinding(rule: Rule): Finding {
  const message = 'This rule has no cases, so nothing would notice if it stopped firing. Add some under `tests`.';
  return {
    level: 'notice',
    code: 'untested/no-cases',
    message,
    ...about(rule),
    ...(rule.title && { ruleTitle: rule.title }),
  };
}

function noRules({ files }: Ruleset): Finding {
  const found = files.length === 0 ? 'No rule file (.yml or .yaml) was found' : 'The rule files hold no rule';
  const message = `${found}, so nothing was proved. Point \`rules\` at the folder that is deployed.`;
  return { level: 'error', code: 'setup/no-rules', message };
}
