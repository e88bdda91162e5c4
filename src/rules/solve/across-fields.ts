// The demands that no single field can meet: keywords, and one field that must agree with another.
import { answerOf } from '../decide.js';
import type { Field } from '../field.js';
import { predicate, type Predicate } from '../term.js';
import type { Choice, Demand } from './demands.js';

type Demands = ReadonlyMap<string, { readonly field: Field; readonly all: readonly Demand[] }>;
type Choose = (field: Field, demands: readonly Demand[]) => Choice;

/** Where a keyword is put when no field has it. */
const CARRIER = 'Message';

export function spansFields({ field, operands }: Predicate): boolean {
  return field.everywhere === true || operands?.reference !== undefined;
}

/**
 * Changes the event until it meets the `spanning` demands too. `demands` are those on single fields, by path. `read`
 * has every path that the goals read, so that a keyword goes into none of them.
 */
export function meetAcross(
  event: Record<string, unknown>,
  spanning: readonly Demand[],
  demands: Demands,
  read: ReadonlySet<string>,
  choose: Choose,
): 'met' | 'none' | 'unsure' {
  const met = ({ term, wanted }: Demand): boolean => answerOf(term, event) === wanted;
  const keywords = spanning.filter(({ term }) => term.field.everywhere);
  const banned = keywords.filter(({ wanted }) => !wanted);
  const on = ({ path }: Field): Demand[] => [...(demands.get(path)?.all ?? []), ...banned];
  const set = (choice: Choice, ...paths: string[]): Choice => {
    if (typeof choice !== 'string') for (const path of paths) event[path] = choice.value;
    return choice;
  };

  for (const path of banned.every(met) ? [] : Object.keys(event)) {
    if (banned.every(({ term }) => answerOf(term, { [path]: event[path] }) === false)) continue;
    const field = demands.get(path)?.field;
    const choice = set(field ? choose(field, on(field)) : { value: undefined }, path);
    if (typeof choice === 'string') return choice;
  }

  for (const demand of spanning) {
    const { field, values, operands } = demand.term;
    for (const other of values.flatMap((value) => operands?.reference?.field(value) ?? [])) {
      if (met(demand)) break;
      const present = { term: predicate(field, 'exists'), wanted: true };
      const apart = { term: predicate(field, 'like_inside', String(other.read(event))), wanted: false };
      const [own, both] = [on(field), [...on(field), ...on(other), present]];
      if (demand.wanted) set(choose(field, both), field.path, other.path);
      else set(choose(field, [...own, apart]), field.path);
    }
  }

  const missing = keywords.filter((demand) => demand.wanted && !met(demand));
  const together = missing[0] && choose(missing[0].term.field, [...missing, ...banned]);
  const choices =
    typeof together === 'string'
      ? missing.map((demand) => choose(demand.term.field, [demand, ...banned]))
      : together
        ? [together]
        : [];
  if (choices.includes('none')) return 'none';
  for (const choice of choices) {
    let path = CARRIER;
    for (let number = 2; event[path] !== undefined || read.has(path); number += 1) path = `${CARRIER}${number}`;
    set(choice, path);
  }
  return spanning.every(met) ? 'met' : 'unsure';
}
