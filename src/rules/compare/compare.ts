import type { Finding } from '../../report/finding.js';
import type { CaseChanges, Comparison, RuleChange } from '../../report/report.js';
import { groupBy, pushTo } from '../../text/collections.js';
import { inBackticks } from '../../text/words.js';
import type { Language } from '../language.js';
import { about, type Rule } from '../rule.js';
import { type RuleFile, type Ruleset, rulesOf } from '../ruleset.js';
import { caseChanges, replayCases } from './cases.js';
import { emptiedRuleset } from './losses.js';
import { isRewritten, logicChange, type LogicChange, RUN_STEPS } from './change.js';
import { pairNamesakes } from './namesakes.js';
import { presenceChanges } from './presence.js';
import { FieldRenames, renamedRules } from './renames.js';

export interface Compared extends Pick<Comparison, 'cases' | 'renamedFields'> {
  readonly findings: readonly Finding[];
  readonly changes: readonly RuleChange[];
  /** For each of the head's rules whose conditions or window are written differently. */
  readonly rewritten: ReadonlyMap<Rule, LogicChange>;
  /** The base's version of each touched rule that has one. */
  readonly formerly: ReadonlyMap<Rule, Rule>;
  /** Files with rules that could not be compared. */
  readonly skipped: readonly string[];
  /** The head's rules that are new, whose share of the ruleset id changed, or that lost all their cases. */
  readonly changed: ReadonlySet<Rule>;
  /** Those, the ones whose cases changed in more than their wording, and the ones that the change repairs. */
  readonly touched: ReadonlySet<Rule>;
  /** The base's rules that the head lacks. No finding is made of them here, since they may have only moved away. */
  readonly removed: readonly Rule[];
}

/** One side of a comparison: what is known there of each id. */
class Side {
  readonly skipped = new Set<string>();
  readonly #rules = new Map<string, Rule[]>();
  readonly #refused = new Set<string>();
  /** The paths of files that could not be read at all, and every word in those that could not be read as rules. */
  readonly #obscure = new Set<string>();
  /** Files are missing from the checkout, and any rule may be in them. */
  readonly #partial: boolean;

  constructor(
    { files, rules, findings }: Ruleset,
    private readonly language: Language,
  ) {
    this.#partial = findings.some(({ code }) => code === 'setup/missing-submodule' || code === 'setup/sparse-checkout');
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
      for (const [word] of source.text.replaceAll('\0', '').matchAll(/\w[\w.-]*/g)) this.#obscure.add(word);
    }
    for (const { id, rule } of broken ? [] : items) if (!rule) this.#refused.add(id);
  }

  /** The rule's counterpart here; `unknown` when it may be among what did not load, or is there twice. */
  counterpart(rule: Rule): Rule | 'none' | 'unknown' {
    const rules = this.#rules.get(rule.id) ?? [];
    const same = rules.find((other) => sameContent(other, rule, this.language));
    if (same) return same;
    if (rules.length > 1 || this.#refused.has(rule.id)) return 'unknown';
    const hidden = this.#partial || this.#obscure.has(rule.id) || this.#obscure.has(rule.file.file);
    return rules[0] ?? (hidden ? 'unknown' : 'none');
  }
}

export interface Versions {
  readonly base: Ruleset;
  /** The language that the base was read in. */
  readonly baseLanguage: Language;
  readonly baseName: string;
  readonly head: Ruleset;
  readonly language: Language;
}

/** Rules are matched by id, so moving one is no change. */
export function compare({ base, baseLanguage, baseName, head, language }: Versions): Compared {
  const [before, after] = [new Side(base, language), new Side(head, language)];
  const findings: Finding[] = [];
  const changes: RuleChange[] = [];
  const cases: CaseChanges[] = [];
  const [changed, touched] = [new Set<Rule>(), new Set<Rule>()];
  const rewritten = new Map<Rule, LogicChange>();
  const versions = new Map<Rule, Rule>();
  const context = { language, baseName, budget: { left: RUN_STEPS } };
  const fields = new FieldRenames(baseLanguage, language);

  const counterparts = new Map(head.rules.map((rule) => [rule, before.counterpart(rule)]));
  const isGone = (rule: Rule): boolean => {
    const now = after.counterpart(rule);
    if (typeof now === 'string') return now === 'none';
    // Two Sigma rules may share an id, and then the one that is left stands for itself alone.
    const old = counterparts.get(now);
    return typeof old === 'object' && old !== rule && !sameContent(now, rule, language);
  };
  const removed = new Set(base.rules.filter((rule) => counterparts.get(rule) !== rule && isGone(rule)));
  if (base.id !== null && head.id !== null) {
    const namesakes = pairNamesakes(base.rules, head.rules, language);
    for (const [rule, old] of namesakes.pairs) counterparts.set(rule, old);
    for (const rule of namesakes.removed) removed.add(rule);
  }
  const added = head.rules.filter((rule) => counterparts.get(rule) === 'none');
  for (const [rule, old] of renamedRules([...removed], added)) {
    counterparts.set(rule, old);
    removed.delete(old);
  }

  for (const [rule, old] of counterparts) {
    if (old === rule) continue;
    const named = { rule: rule.id, file: rule.file.file };
    if (old === 'none') {
      changes.push({ ...named, change: 'added', what: [`${rule.status}, severity ${rule.severity}`] });
      changed.add(rule);
    } else if (old !== 'unknown') {
      const { aligned, renames } = fields.applied(old, rule);
      versions.set(rule, aligned);
      const logic = isRewritten(aligned, rule) ? logicChange(aligned, rule, context) : undefined;
      const differs = old.id !== rule.id || !sameContent(old, rule, language);
      const formerly = old.id === rule.id ? undefined : old.id;
      const edits = [
        ...(formerly ? [`renamed from ${inBackticks(formerly)}${logic ? '' : ', with the same conditions'}`] : []),
        ...renames,
        ...(logic?.what ?? []),
      ];
      const { what, findings: faults } = differs ? language.compare(old, rule, edits) : { what: [], findings: [] };
      if (differs || logic)
        changes.push({ ...named, change: 'changed', what: [...edits, ...what], formerly, behaviour: logic?.behaviour });
      if (differs) changed.add(rule);
      if (logic) rewritten.set(rule, logic);
      findings.push(
        ...faults,
        ...presenceChanges(aligned, rule),
        ...(logic?.findings ?? []),
        ...(differs ? replayCases(aligned, rule, language.wording) : []),
      );
      const edited = caseChanges(aligned, rule);
      if (edited) cases.push(edited);
      if (edited || logic) touched.add(rule);
    }
    if (typeof old === 'object' && losesCases(old, rule)) changed.add(rule);
    if (typeof old === 'object') findings.push(...weakenings(old, rule, language));
    if (typeof old !== 'object' || changed.has(rule)) touched.add(rule);
  }

  for (const rule of removed) {
    changes.push({ rule: rule.id, file: rule.file.file, change: 'removed', what: [`was ${rule.status}`] });
  }
  findings.push(...emptiedRuleset(base, head));
  const skipped = [...new Set([...before.skipped, ...after.skipped])];
  return {
    findings,
    changes,
    cases,
    renamedFields: fields.all(),
    skipped,
    changed,
    touched,
    rewritten,
    formerly: versions,
    removed: [...removed],
  };
}

function sameContent(one: Rule, other: Rule, language: Language): boolean {
  return one === other || language.content(one).equals(language.content(other));
}

function losesCases(old: Rule, rule: Rule): boolean {
  return old.cases.length > 0 && rule.cases.length === 0;
}

function weakenings(old: Rule, rule: Rule, language: Language): Finding[] {
  const findings: Finding[] = [];
  if (old.id !== rule.id) {
    const message = `This rule had the id ${inBackticks(old.id)}. Whatever knows it by that id, such as a suppression, will no longer find it.`;
    findings.push({ level: 'warning', code: 'change/rule-renamed', message, ...about(rule) });
  }
  if (old.active && !rule.active) {
    const message = `This rule was active and is now ${rule.status}, so production will stop running it.`;
    const place = { ...rule.file.place(rule.at.status), rule: rule.id, part: 'status' };
    findings.push({ level: 'warning', code: 'change/rule-disabled', message, ...place });
  }
  if (losesCases(old, rule) && rule.active && !sameContent(old, rule, language)) {
    const message =
      'This rule changes and loses its last case, so nothing shows that it still fires. Keep a case, or write a new one.';
    findings.push({ level: 'error', code: 'change/cases-removed', message, ...about(rule) });
  } else if (losesCases(old, rule) && old.active) {
    const message = 'This rule loses all its cases, so nothing would notice if it stopped firing.';
    findings.push({ level: 'warning', code: 'change/cases-removed', message, ...about(rule) });
  }
  return findings;
}
