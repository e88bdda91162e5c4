// The package's public surface. Nothing here touches the disk, the process or the network.
import { assess } from '../gate/assess.js';
import { conclude } from '../gate/conclude.js';
import { NOTHING_LOADED, publicReport, type Report, reportOf } from '../report/report.js';
import { decide as decideEvent } from '../rules/decide.js';
import { ignoresOf } from '../rules/ignores.js';
import type { Logic } from '../rules/rule.js';
import { Player } from '../rules/windows/player.js';
import { parseDuration } from '../text/duration.js';
import { inBackticks } from '../text/words.js';
import type { EventCheck } from './event-check.js';
import { policyOf, rulesetIn } from './setup.js';
import type {
  Decision,
  Event,
  Files,
  Loaded,
  Options,
  Outcome,
  Rule,
  SigmaEvent,
  SigmaOptions,
  SigmaRule,
  TimedEvent,
} from './types.js';

export type { Code, Finding, Level } from '../report/finding.js';
export type { CaseResult, Report, RulesReport, Verdict, Why } from '../report/report.js';
export type * from './types.js';

interface LoadedRule {
  readonly compiled: Logic;
  readonly checked: EventCheck;
}

const loadedRules = new WeakMap<Rule | SigmaRule, LoadedRule>();

/** Loads the files as one ruleset and runs their cases, as `rulegate test` does. Throws only for a wrong call. */
export function check(files: Files, options: Options | SigmaOptions = {}): Report {
  const policy = policyOf(options);
  if (Array.isArray(policy)) return reportOf(policy, { rules: NOTHING_LOADED });
  const ruleset = rulesetIn(files, policy);
  const { findings, report } = assess(ruleset, policy);
  return publicReport(
    conclude(findings, { levels: policy.levels, ignores: ignoresOf(ruleset.files) }, { rules: report }),
  );
}

/** Loads the files as one ruleset, and runs no case. */
export function load(files: Files, options: SigmaOptions): Loaded<SigmaRule>;
export function load(files: Files, options?: Options): Loaded;
export function load(files: Files, options: Options | SigmaOptions = {}): Loaded<Rule | SigmaRule> {
  const policy = policyOf(options);
  if (Array.isArray(policy)) return { ruleset: null, rules: [], findings: policy };
  const { id: ruleset, rules, findings } = rulesetIn(files, policy);
  if (ruleset === null) return { ruleset, rules: [], findings };

  const { checked, publicRule } = policy;
  const handles = rules.map((compiled) => {
    const rule = Object.freeze(publicRule(compiled));
    loadedRules.set(rule, { compiled, checked });
    return rule;
  });
  return { ruleset, rules: handles, findings };
}

/** Decides one event, with no window. An event that has no `event_class` is taken to be of the rule's. */
export function decide(rule: SigmaRule, event: SigmaEvent): Decision;
export function decide(rule: Rule, event: Event): Decision;
export function decide(rule: Rule | SigmaRule, event: SigmaEvent): Decision {
  const { compiled, checked } = loadedRule(rule);
  const { matched, evidence } = decideEvent(compiled, checked(event));
  return { matched, evidence };
}

/** Plays events in order of arrival, from empty windows, and gives the outcome of each. */
export function play(rule: SigmaRule, events: readonly TimedEvent<SigmaEvent>[]): Outcome[];
export function play(rule: Rule, events: readonly TimedEvent[]): Outcome[];
export function play(rule: Rule | SigmaRule, events: readonly TimedEvent<SigmaEvent>[]): Outcome[] {
  const { compiled, checked } = loadedRule(rule);
  const player = new Player(compiled);
  return events.map(({ at, event }) => {
    const time = typeof at === 'string' ? parseDuration(at) : at;
    if (typeof time !== 'bigint') {
      throw new TypeError(
        `\`at\` takes a duration such as \`90s\`, or nanoseconds as a bigint, not ${inBackticks(String(at))}.`,
      );
    }
    const { number, fate, held, related, decision } = player.push(checked(event), time);
    const cited = compiled.kind === 'sequence' ? related.map((entry) => entry.number) : [number];
    return { fate, held, cites: fate === 'fired' ? cited : [], evidence: decision.evidence };
  });
}

function loadedRule(rule: Rule | SigmaRule): LoadedRule {
  const loaded = loadedRules.get(rule);
  if (!loaded) throw new TypeError('This is not one of the `rules` that `load` gave. Did the files load?');
  return loaded;
}
