// Conditions that load, but leave an exclusion out of play.
import type { Finding } from '../../report/finding.js';
import { MOST_FINDINGS } from '../../rules/lint/subject.js';
import { pointingAt } from '../../rules/rule.js';
import { type Group, isGroup, type Term } from '../../rules/term.js';
import { inBackticks } from '../../text/words.js';
import type { SigmaDetection, SigmaHeader } from '../rule.js';

/** A quantifier that is already `reported` as a contradiction gets no second finding. */
export function conditionFaults(
  rule: SigmaHeader,
  { selections, conditions, term }: SigmaDetection,
  reported: readonly Finding[],
): Finding[] {
  const found: Finding[] = [];
  const used = new Set<Term>();
  const quantifiers: Group[] = [];
  const warn = (written: Term, message: string): void => {
    found.push({ level: 'warning', code: 'suspect/condition', message, ...pointingAt(rule, written) });
  };
  const walk = (inner: Term, negated: boolean): void => {
    if (inner.kind === 'named' || inner.kind === 'predicate') return void used.add(inner);
    if (!isGroup(inner)) return walk(inner.term, !negated);
    for (const item of inner.terms) walk(item, negated);
    if (inner.key === undefined) return;
    quantifiers.push(inner);
    const overFilters = inner.kind === 'all' && inner.terms.length > 1 && /filter|exclu/i.test(inner.key);
    if (!negated || !overFilters || reported.some(({ part }) => part === inner.part)) return;
    const cure = `If any one is enough, write ${inBackticks(`not ${inner.key.replace('all', '1')}`)}.`;
    warn(
      inner,
      `${inBackticks(`not ${inner.key}`)} excludes an event only when all ${inner.terms.length} selections match it together. ${cure}`,
    );
  };
  walk(term, false);

  for (const [index, text] of conditions.entries()) {
    const bracketed = withBrackets(text);
    if (bracketed === undefined) continue;
    const written = conditions.length > 1 && isGroup(term) ? (term.terms[index] ?? term) : term;
    warn(
      written,
      `\`and\` binds before \`or\`, so the exclusion applies to only one branch. If it is for all, write ${inBackticks(bracketed)}. If not, put that branch in brackets.`,
    );
  }

  for (const selection of selections.values()) {
    if (used.has(selection) || found.length >= MOST_FINDINGS) continue;
    const near = quantifiers.find(({ key = '' }) => key.replace(/^.* of |_?\*$/g, '') === selection.name)?.key;
    const why = near ? `, since ${inBackticks(near)} does not find it. Rename it` : '. Name it there, or delete it';
    const message = `The condition never uses ${inBackticks(selection.name)}${why}.`;
    found.push({ level: 'warning', code: 'suspect/unused-selection', message, ...pointingAt(rule, selection) });
  }
  return found;
}

const BRACKETS = /\([^()]*\)/g;

/**
 * For `a or b and not c` and for `not c and a or b`, the condition with brackets around the alternatives. Nothing where
 * each branch has an exclusion of its own, or none has.
 */
function withBrackets(condition: string): string | undefined {
  if (!/\sor\b/.test(condition) || !/\bnot\b/.test(condition)) return undefined;
  const text = `(${condition.trim().replace(/\s+/g, ' ')})`;
  // From the inside out, each pair of brackets is looked at and then blotted out, so that offsets stay.
  for (
    let rest = text;
    rest.includes('(');
    rest = rest.replace(BRACKETS, (pair) => `[${'#'.repeat(pair.length - 2)}]`)
  ) {
    for (const { 0: pair, index } of rest.matchAll(BRACKETS)) {
      const span = alternativesIn(pair.slice(1, -1));
      if (!span) continue;
      const [from, to] = [index + 1 + span[0], index + 1 + span[1]];
      return `${text.slice(1, from)}(${text.slice(from, to)})${text.slice(to, -1)}`;
    }
  }
  return undefined;
}

/** In a condition with no brackets, where the alternatives stand that only one exclusion is written beside. */
function alternativesIn(text: string): [from: number, to: number] | undefined {
  const branches = text.split(' or ');
  const excluding = branches.filter((branch) => branch.includes(' and ') && /(?:^| )not[ []/.test(branch));
  const [only] = excluding;
  if (branches.length < 2 || excluding.length !== 1 || only === undefined) return undefined;
  const parts = only.split(' and ');
  const [first, last] = [parts.findIndex(isWanted), parts.findLastIndex(isWanted)];
  if (first < 0) return undefined;
  if (only === branches.at(-1) && last < parts.length - 1)
    return [0, text.length - parts.slice(last + 1).join(' and ').length - ' and '.length];
  return only === branches[0] && first > 0
    ? [parts.slice(0, first).join(' and ').length + ' and '.length, text.length]
    : undefined;
}

function isWanted(part: string): boolean {
  return !/^ ?not[ []/.test(part);
}
