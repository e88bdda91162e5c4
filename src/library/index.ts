// The package's public surface. Nothing here touches the disk, the process or the network.
import { assess, type Policy } from '../gate/assess.js';
import { NOTHING_LOADED, type Report, reportOf } from '../report/report.js';
import { rulesetId } from '../seagull/identity/ruleset-id.js';
import { CLASS_FIELD } from '../seagull/contract/contract.js';
import { decide as decideEvent } from '../rules/decide.js';
import { parseDuration } from '../text/duration.js';
import type { Burst, Rule as Compiled } from '../rules/rule.js';
import { play as playBursts } from '../rules/windows/play.js';
import { inBackticks } from '../text/words.js';
import { type EventCheck, eventCheckFor } from './event-check.js';
import { catalogueIn, policyOf } from './setup.js';
import type { Decision, Event, Files, Loaded, Options, Outcome, Rule, TimedEvent } from './types.js';

export type { Code, Finding, Level } from '../report/finding.js';
export type { CaseResult, Report, RulesReport, Verdict, Why } from '../report/report.js';
export type * from './types.js';

interface Inside {
  readonly compiled: Compiled;
  readonly policy: Policy;
  readonly checked: EventCheck;
}

const insides = new WeakMap<Rule, Inside>();

/** Loads the files as one ruleset and runs their cases, as `rulegate test` does. Throws only for a wrong call. */
export function check(files: Files, options: Options = {}): Report {
  const policy = policyOf(options);
  if (Array.isArray(policy)) return reportOf(policy, { rules: NOTHING_LOADED });
  const { findings, report } = assess(catalogueIn(files, policy), policy);
  return reportOf(findings, { rules: report });
}

/** Loads the files as one ruleset, and runs no case. */
export function load(files: Files, options: Options = {}): Loaded {
  const policy = policyOf(options);
  if (Array.isArray(policy)) return { ruleset: null, rules: [], findings: policy };
  const { accepted, rules, findings } = catalogueIn(files, policy);
  if (!accepted) return { ruleset: null, rules: [], findings };

  const checked = eventCheckFor(policy.contract);
  const handles = rules.map((compiled) => {
    const { id, revision, name, kind, severity, status, file, at } = compiled;
    const place = { file: file.file, line: file.line(at.id) };
    const rule = Object.freeze({
      id,
      revision: Number(revision),
      name,
      class: compiled.class,
      kind,
      severity,
      status,
      ...place,
    });
    insides.set(rule, { compiled, policy, checked });
    return rule;
  });
  return { ruleset: rulesetId(rules), rules: handles, findings };
}

/** Decides one event, with no window. An event that has no `event_class` is taken to be of the rule's. */
export function decide(rule: Rule, event: Event): Decision {
  const { compiled, checked } = insideOf(rule);
  const { matched, evidence } = decideEvent(compiled, checked(event));
  return { matched, evidence };
}

/** Plays events in order of arrival, from empty windows, and gives the outcome of each. */
export function play(rule: Rule, events: readonly TimedEvent[]): Outcome[] {
  const { compiled, policy, checked } = insideOf(rule);
  const bursts = events.map(({ at, event }): Burst => {
    const time = typeof at === 'string' ? parseDuration(at) : at;
    if (typeof time !== 'bigint') {
      throw new TypeError(
        `\`at\` takes a duration such as \`90s\`, or nanoseconds as a bigint, not ${inBackticks(String(at))}.`,
      );
    }
    // A tenant or an id counts only where the contract has one.
    const known = (path: string): boolean => policy.contract.fields.has(path) || path === CLASS_FIELD;
    const whole = checked(event);
    const fields = Object.keys(whole).every(known)
      ? whole
      : Object.fromEntries(Object.entries(whole).filter(([path]) => known(path)));
    return { event: fields, time, repeat: 1, every: 0n };
  });
  return playBursts(compiled, bursts, policy.engine.observations).map(({ number, fate, held, related, decision }) => {
    const cited = compiled.kind === 'sequence' ? related.map((entry) => entry.number) : [number];
    return { fate, held, cites: fate === 'fired' ? cited : [], evidence: decision.evidence };
  });
}

function insideOf(rule: Rule): Inside {
  const inside = insides.get(rule);
  if (!inside) throw new TypeError('This is not one of the `rules` that `load` gave. Did the files load?');
  return inside;
}
