// What a Sigma rule decides, and how two versions of it differ.
import type { Finding } from '../report/finding.js';
import type { Field } from '../rules/field.js';
import type { Language } from '../rules/language.js';
import { isGroup, type Term } from '../rules/term.js';
import { sha256 } from '../text/bytes.js';
import { memoised } from '../text/collections.js';
import { visible } from '../text/words.js';
import { logsourceText, type SigmaRule } from './rule.js';

/** The same for terms that are written alike, wherever they stand. A key holds the modifiers. */
function outline(term: Term): unknown {
  if (term.kind === 'predicate') return [term.key ?? term.field.path, term.operator, term.values];
  if (term.kind === 'named') return outline(term.term);
  return [term.kind, isGroup(term) ? term.terms.map(outline) : outline(term.term)];
}

export const sigmaContent = memoised((rule: SigmaRule): Buffer => {
  const { id, severity, status, logsource, stages } = rule;
  // A hash keeps the text short, however many ways lead to one rule.
  const logic = stages.map(({ term, refersTo }): unknown =>
    refersTo ? sha256(sigmaContent(refersTo as SigmaRule)) : outline(term),
  );
  return Buffer.from(JSON.stringify([id, severity, status, logsource, logic, counting(rule)]));
});

/** What a correlation does with the events of its rules. */
function counting({ window, stages, correlation }: SigmaRule): unknown {
  if (!window) return undefined;
  const { seen, fields = [], ...measured } = window.correlation ?? {};
  const paths = (some: Iterable<Field>): string[] => [...some].map(({ path }) => path);
  const aliases = stages.map(({ aliases = new Map<string, Field>() }) => [
    [...aliases.keys()],
    paths(aliases.values()),
  ]);
  return [
    String(window.within),
    paths(window.groupBy),
    paths(fields),
    measured,
    seen && outline(seen),
    correlation?.generate,
    aliases,
  ];
}

const ownLogic = (rule: SigmaRule): string =>
  JSON.stringify([
    rule.logsource,
    rule.detection && outline(rule.detection.term),
    counting(rule),
    rule.correlation?.references.map(({ name }) => name),
  ]);

const FACTS: Readonly<Record<string, (rule: SigmaRule) => string>> = {
  level: ({ severity }) => severity,
  status: ({ status }) => status,
  logsource: ({ logsource }) => logsourceText(logsource),
  filters: ({ filters }) => filters.map(({ title }) => title).join(', '),
};

export function compareSigma(
  old: SigmaRule,
  rule: SigmaRule,
  edits: readonly string[],
): ReturnType<Language['compare']> {
  const what = Object.entries(FACTS).flatMap(([name, of]) =>
    of(old) === of(rule) ? [] : `${name} ${of(old) || 'none'} → ${of(rule) || 'none'}`,
  );
  const day = rule.modified ?? rule.date;
  // A day's first edit has moved the date already. Somewhere on Earth it is still the day before.
  const recent = new Date(Date.now() - 12 * 3_600_000).toISOString().slice(0, 10);
  if (day === undefined || day >= recent || day !== (old.modified ?? old.date) || ownLogic(old) === ownLogic(rule))
    return { what, findings: [] };
  const finding: Finding = {
    level: 'warning',
    code: 'change/same-modified',
    message: `The detection has changed, but the rule is still dated ${day}. Set \`modified\` to the day of the change.`,
    detail: edits.map(visible),
    ...rule.file.place(rule.at.modified),
    rule: rule.id,
    part: 'modified',
  };
  return { what, findings: [finding] };
}
