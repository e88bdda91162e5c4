import type { Finding } from '../../report/finding.js';
import type { RuleChange } from '../../report/report.js';
import { groupBy, pushTo } from '../../text/collections.js';
import { inBackticks } from '../../text/words.js';
import type { Language } from '../language.js';
import { about, type Rule } from '../rule.js';
import { type RuleFile, type Ruleset, rulesOf } from '../ruleset.js';
import { replayCases, sameAssertions } from './cases.js';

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

  constructor(
    { files, rules, findings }: Ruleset,
    private readonly language: Language,
  ) {
    for (const file of files) this.#add(file);
    // Linking may replace a rule, or leave it out for its id.
    const linked = groupBy(rules, ({ file }) => file);
    for (const file of files.filter(({ broken }) => !broken)) {
      const versions = new Map(linked.get(file.source)?.map((rule) => [rule.index, rule]));
      for (const rule of rulesOf(file)) pushTo(this.#rules, rule.id, versions.get(rule.index) ?? rule);
    }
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
    for (const { id, rule } of broken ? [] : items) if (!rule) this.#refused.add(id);
  }

  /** The rule's counterpart here; `unknown` when it may be among what did not load, or is there twice. */
  counterpart(rule: Rule): Rule | 'none' | 'unknown' {
    const rules = this.#rules.get(rule.id) ?? [];
    const same = rules.find((other) => sameContent(other, rule, this.language));
    if (same) return same;
    if (rules.length > 1 || this.#refused.has(rule.id)) return 'unknown';
    return rules[0] ?? (this.#obscure.has(rule.id) || this.#obscure.has(rule.file.file) ? 'unknown' : 'none');
  }
}

/** Rules are matched by id, so moving one is no change. */
export function compare(base: Ruleset, head: Ruleset, language: Language): Compared {
  const [before, after] = [new Side(base, language), new Side(head, language)];
  const findings: Finding[] = [];
  const changes: RuleChange[] = [];
  const changed = new Set<Rule>();
  const touched = new Set<Rule>();

  for (const rule of head.rules) {
    const old = before.counterpart(rule);
    if (old === rule) continue;
    const named = { rule: rule.id, file: rule.file.file };
    if (old === 'none') {
      changes.push({ ...named, change: 'added', what: [`${rule.status}, severity ${rule.severity}`] });
      changed.add(rule);
    } else if (old !== 'unknown' && !sameContent(old, rule, language)) {
      const { what, findings: faults } = language.compare(old, rule);
      changes.push({ ...named, change: 'changed', what });
      changed.add(rule);
      findings.push(...faults, ...replayCases(old, rule, language.wording));
    }
    if (typeof old === 'object' && losesCases(old, rule)) changed.add(rule);
    if (typeof old === 'object' && old.active) findings.push(...weakenings(old, rule));
    if (typeof old !== 'object' || changed.has(rule) || !sameAssertions(old, rule)) touched.add(rule);
  }

  for (const rule of base.rules) {
    if (after.counterpart(rule) !== 'none') continue;
    changes.push({ rule: rule.id, file: rule.file.file, change: 'removed', what: [`was ${rule.status}`] });
    if (!rule.active) continue;
    const message = `This active rule is removed from ${inBackticks(rule.file.file)}, so production will stop detecting what it found.`;
    const remains = head.files.some(({ source }) => source.file === rule.file.file);
    const place = remains ? { file: rule.file.file, line: 1 } : {};
    findings.push({ level: 'warning', code: 'change/rule-removed', message, ...place, rule: rule.id });
  }
  return { findings, changes, skipped: [...new Set([...before.skipped, ...after.skipped])], changed, touched };
}

function sameContent(one: Rule, other: Rule, language: Language): boolean {
  return one === other || language.content(one).equals(language.content(other));
}

function losesCases(old: Rule, rule: Rule): boolean {
  return old.cases.length > 0 && rule.cases.length === 0;
}

function weakenings(old: Rule, rule: Rule): Finding[] {
  const findings: Finding[] = [];
  if (!rule.active) {
    const message = `This rule was active and is now ${rule.status}, so production will stop running it.`;
    const place = { ...rule.file.place(rule.at.status), rule: rule.id, part: 'status' };
    findings.push({ level: 'warning', code: 'change/rule-disabled', message, ...place });
  }
  if (losesCases(old, rule)) {
    const message = 'This rule loses all its cases, so nothing would notice if it stopped firing.';
    findings.push({ level: 'warning', code: 'change/cases-removed', message, ...about(rule) });
  }
  return findings;
}
