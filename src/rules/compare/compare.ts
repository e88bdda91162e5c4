import type { Finding } from '../../report/finding.js';
import type { RuleChange } from '../../report/report.js';
import { inBackticks, visible } from '../../text/words.js';
import type { Ruleset } from '../../seagull/link.js';
import { contentOf } from '../../seagull/identity/ruleset-id.js';
import type { EngineLimits } from '../cases/run.js';
import type { RuleFile } from '../../seagull/read/file.js';
import type { Rule } from '../rule.js';
import { replayCases, sameCases } from './cases.js';
import { differences } from '../../seagull/differences.js';

export interface Compared {
  readonly findings: readonly Finding[];
  readonly changes: readonly RuleChange[];
  /** Files with rules that could not be compared. */
  readonly skipped: readonly string[];
  /** The head's rules that are new, whose share of the ruleset id changed, or that lost all their cases. */
  readonly changed: ReadonlySet<Rule>;
  /** Those, the ones whose cases changed in more than their wording, and the ones that the change repairs. */
  readonly touched: ReadonlySet<Rule>;
}

/** One side of a comparison: what is known there of each id. */
class Side {
  readonly skipped = new Set<string>();
  readonly #rules = new Map<string, Rule[]>();
  readonly #refused = new Set<string>();
  /** The paths of files that could not be read at all, and every word in those that could not be read as rules. */
  readonly #obscure = new Set<string>();

  constructor({ files, findings }: Ruleset) {
    for (const file of files) this.#add(file);
    const read = new Set(files.map(({ source }) => source.file));
    for (const { level, file } of findings) {
      if (level !== 'error' || file === undefined) continue;
      this.skipped.add(file);
      if (!read.has(file)) this.#obscure.add(file);
    }
  }

  #add({ source, items, broken }: RuleFile): void {
    if (broken || items.some(({ id }) => id === '')) {
      // Without NULs, the words of UTF-16 text show too.
      for (const [word] of source.text.replaceAll('\0', '').matchAll(/[\w.]+/g)) this.#obscure.add(word);
    }
    for (const { id, rule } of broken ? [] : items) {
      if (!rule) this.#refused.add(id);
      else if (!this.#rules.get(id)?.push(rule)) this.#rules.set(id, [rule]);
    }
  }

  /** The rule's counterpart here; `unknown` when it may be among what did not load, or is there twice. */
  counterpart(rule: Rule): Rule | 'none' | 'unknown' {
    const rules = this.#rules.get(rule.id) ?? [];
    const same = rules.find((other) => other === rule || contentOf(other).equals(contentOf(rule)));
    if (same) return same;
    if (rules.length > 1 || this.#refused.has(rule.id)) return 'unknown';
    return rules[0] ?? (this.#obscure.has(rule.id) || this.#obscure.has(rule.file.file) ? 'unknown' : 'none');
  }
}

/** Rules are matched by id, so moving one is no change. */
export function compare(base: Ruleset, head: Ruleset, engine: EngineLimits): Compared {
  const [before, after] = [new Side(base), new Side(head)];
  const findings: Finding[] = [];
  const changes: RuleChange[] = [];
  const changed = new Set<Rule>();
  const touched = new Set<Rule>();

  for (const rule of head.rules) {
    const old = before.counterpart(rule);
    if (old === rule) continue;
    const about = { rule: rule.id, file: rule.file.file };
    if (old === 'none') {
      changes.push({ ...about, change: 'added', what: [`${rule.status}, severity ${rule.severity}`] });
      changed.add(rule);
    } else if (old !== 'unknown' && !contentOf(old).equals(contentOf(rule))) {
      const what = differences(old, rule);
      changes.push({ ...about, change: 'changed', what });
      changed.add(rule);
      findings.push(...revisionFindings(old, rule, what), ...replayCases(old, rule, engine));
    }
    if (typeof old === 'object' && losesCases(old, rule)) changed.add(rule);
    if (typeof old === 'object' && old.status === 'active') findings.push(...weakenings(old, rule));
    if (typeof old !== 'object' || changed.has(rule) || !sameCases(old, rule)) touched.add(rule);
  }

  for (const rule of base.rules) {
    if (after.counterpart(rule) !== 'none') continue;
    changes.push({ rule: rule.id, file: rule.file.file, change: 'removed', what: [`was ${rule.status}`] });
    if (rule.status !== 'active') continue;
    const message = `This active rule is removed from ${inBackticks(rule.file.file)}, so production will stop detecting what it found.`;
    const remains = head.files.some(({ source }) => source.file === rule.file.file);
    const place = remains ? { file: rule.file.file, line: 1 } : {};
    findings.push({ level: 'warning', code: 'change/rule-removed', message, ...place, rule: rule.id });
  }
  return { findings, changes, skipped: [...new Set([...before.skipped, ...after.skipped])], changed, touched };
}

function revisionFindings(old: Rule, rule: Rule, what: readonly string[]): Finding[] {
  if (rule.revision > old.revision) return [];
  const next = old.revision + 1n;
  const at = rule.at.revision;
  const about = { ...rule.file.place(at), rule: rule.id, part: 'revision', suggestion: `revision: ${next}\n` };
  if (rule.revision < old.revision) {
    const message = `The revision goes down from ${old.revision} to ${rule.revision}. Production takes it only if it never published that revision with other content; ${next} is safe.`;
    return [{ level: 'warning', code: 'change/revision-lowered', message, ...about }];
  }
  const point = `The rule has changed but is still revision ${rule.revision}, and production refuses to publish that. Raise it to ${next}.`;
  return [
    { level: 'error', code: 'change/same-revision', message: [point, ...what.map(visible)].join('\n'), ...about },
  ];
}

function losesCases(old: Rule, rule: Rule): boolean {
  return old.cases.length > 0 && rule.cases.length === 0;
}

function weakenings(old: Rule, rule: Rule): Finding[] {
  const findings: Finding[] = [];
  if (rule.status !== 'active') {
    const message = `This rule was active and is now ${rule.status}, so production will stop running it.`;
    const place = { ...rule.file.place(rule.at.status), rule: rule.id, part: 'status' };
    findings.push({ level: 'warning', code: 'change/rule-disabled', message, ...place });
  }
  if (losesCases(old, rule)) {
    const message = 'This rule loses all its cases, so nothing would notice if it stopped firing.';
    findings.push({
      level: 'warning',
      code: 'change/cases-removed',
      message,
      ...rule.file.place(rule.at.id),
      rule: rule.id,
    });
  }
  return findings;
}
