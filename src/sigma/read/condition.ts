// The grammar of a condition: `or` over `and` over `not` over names, quantifiers and brackets.
import { covers, tidied } from '../../rules/operands/pattern.js';
import { type Group, isGroup, type Named, NEVER, type Term, visit, type Written } from '../../rules/term.js';
import { didYouMean } from '../../text/nearest.js';
import { inBackticks } from '../../text/words.js';
import type { Scalar } from '../../yaml/node.js';
import { patternOf } from '../patterns.js';
import type { SigmaReader } from './reader.js';

export const DEEPEST_CONDITION = 64;

class ConditionFault extends Error {}

/** Nothing when the condition is refused. A selection that was itself refused has no term. */
export function readCondition(
  reader: SigmaReader,
  { text, at }: Scalar,
  part: string,
  selections: ReadonlyMap<string, Named | undefined>,
): Term | undefined {
  const written = { file: reader.file, at, part };
  const words = text.match(/[\w*-]+|[^ \t\r\n]/gu) ?? [];
  let next = 0;
  const take = (word: string): boolean => words[next] === word && ++next > 0;
  const refuse = (message: string): Term => {
    reader.refuse('refused/condition', at, part, message);
    return NEVER;
  };
  const unexpected = (wanted: string): never => {
    const word = words[next];
    const hint =
      word !== undefined && /^(?:and|or|not|of)$/i.test(word) && /[A-Z]/.test(word)
        ? ' Its words are in lower case.'
        : '';
    throw new ConditionFault(
      `The condition ${word === undefined ? 'ends' : `has ${inBackticks(word)}`} where ${wanted} belongs.${hint}`,
    );
  };
  const use = (name: string): Term => {
    const selection = selections.get(name);
    if (!selection) return NEVER;
    let [size, empty] = [0, false];
    visit(selection, (term) => {
      size += 1;
      empty ||= isGroup(term) && term.terms.length === 0;
    });
    if (!reader.affords(size, at)) throw new ConditionFault('The condition uses its selections too often.');
    return empty ? refuse(`The selection ${inBackticks(name)} has an empty list where values belong.`) : selection;
  };
  const quantified = (amount: string): Term => {
    if (!['1', 'any', 'all'].includes(amount))
      throw new ConditionFault(`Sigma has \`1 of\`, \`any of\` and \`all of\`, but no ${inBackticks(`${amount} of`)}.`);
    const pattern = words[next] ?? '';
    if (!/^[\w*]+$/.test(pattern)) unexpected('`them`, or a pattern of letters, digits, `_` and `*`,');
    next += 1;
    if (!reader.affords(selections.size, at)) throw new ConditionFault('The condition has too many patterns.');
    const wanted = tidied(patternOf(pattern === 'them' ? '*' : pattern));
    const names = [...selections.keys()].filter(
      (name) => covers(wanted, name) && (pattern.startsWith('_') || !name.startsWith('_')),
    );
    if (names.length === 0)
      return refuse(`${inBackticks(pattern)} finds no selection.${didYouMean(pattern, selections.keys())}`);
    return {
      kind: amount === 'all' ? 'all' : 'any',
      ...written,
      terms: names.map(use),
      key: `${amount} of ${pattern}`,
    };
  };
  const operand = (depth: number): Term => {
    if (depth > DEEPEST_CONDITION)
      throw new ConditionFault(`The condition nests more than ${DEEPEST_CONDITION} levels deep.`);
    if (take('not')) return { kind: 'not', ...written, term: operand(depth + 1) };
    if (take('(')) {
      const term = either(depth + 1);
      return take(')') ? term : unexpected('`and`, `or` or `)`');
    }
    const name = words[next] ?? '';
    if (!/^[\w-]+$/.test(name)) unexpected(name.includes('*') ? '`1 of` or `all of`' : 'the name of a selection');
    next += 1;
    if (take('of')) return quantified(name);
    if (!selections.has(name))
      return refuse(`There is no selection ${inBackticks(name)}.${didYouMean(name, selections.keys())}`);
    if (name.startsWith('not'))
      reader.warn(
        'suspect/readers-differ',
        at,
        `pySigma reads ${inBackticks(name)} as ${inBackticks(`not ${name.slice(3)}`)}. Rename the selection.`,
      );
    return use(name);
  };
  const series = (kind: Group['kind'], joint: string, item: () => Term): Term => {
    const terms = [item()];
    while (take(joint)) terms.push(item());
    return joined(kind, terms, written);
  };
  const either = (depth: number): Term => series('any', 'or', () => series('all', 'and', () => operand(depth)));

  try {
    if (text.includes('|'))
      throw new ConditionFault(
        'A `|` starts an aggregation of Sigma 1, which pySigma refuses. Write a correlation rule.',
      );
    const term = either(0);
    return next < words.length ? unexpected('`and` or `or`') : term;
  } catch (error) {
    if (!(error instanceof ConditionFault)) throw error;
    return void refuse(error.message);
  }
}

/** One term needs no group. */
export function joined(kind: Group['kind'], terms: readonly Term[], { file, at, part }: Written): Term {
  return terms.length === 1 && terms[0] ? terms[0] : { kind, file, at, part, terms };
}
