// Finding a value for a field of no known kind. A proof takes the field to hold one text, number, truth value or null.
//
// A number or a truth value answers every test as its text does, so it is enough to reason about text. Numbers,
// addresses and patterns are each searched on their own terms. Finding none for some of the demands is a proof for all.
import { groupBy } from '../../text/collections.js';
import type { Field, Held, Value } from '../field.js';
import { addressText } from '../operands/network.js';
import { ANY_RUN } from '../operands/pattern.js';
import { examplesOf } from '../operators.js';
import { predicate, type Predicate } from '../term.js';
import { type Budget, type Choice, type Demand, firstFitting, meets } from './demands.js';
import { ADDRESSES } from './samples.js';
import { formsOf } from './text-forms.js';
import { chooseText } from './text-search.js';

const [MINUTE, DAY] = [60_000, 86_400_000];

export function looseValue(field: Field, asked: readonly Demand[], budget: Budget, near?: Held): Choice {
  const demands = asked.map((demand) => withoutUnwanted(demand, asked));
  if (demands.some((demand, index) => demand !== asked[index] && demand.term.values.length === 0)) return 'none';
  const among = (values: Iterable<Held>, some = demands): Choice => firstFitting(field, values, some, budget);
  const tried = among(demands.flatMap(({ term, wanted }) => (wanted && examplesOf(term).tries) || []));
  if (tried !== 'none') return tried;

  const about = (sort: 'numbers' | 'networks', timed = false): Demand[] =>
    demands.filter(
      ({ term }) => !formsOf(term) && examplesOf(term)[sort] && (term.operands?.timePart !== undefined) === timed,
    );
  const [numbers, networks, times] = [about('numbers'), about('networks'), about('numbers', true)];
  const needed = (some: readonly Demand[]): boolean => some.some(({ wanted }) => wanted);
  if (needed(networks)) networks.push(...demands.flatMap(asNetworks));
  const searches = [
    { some: numbers, values: () => numbersAround(numbers) },
    { some: networks, values: () => addressesAt(networks) },
  ];
  for (const { some, values } of searches) {
    // A field that is compared with numbers or networks should hold one, even where it need not.
    const choice = some.length > 0 ? among(values()) : 'none';
    if (choice !== 'none') return choice;
    if (needed(some) && among(values(), some) === 'none' && some.every(isExact)) return 'none';
  }
  const parts = groupBy(times, ({ term }) => term.operands?.timePart);
  for (const some of parts.values()) {
    const plain = some.map(({ term, wanted }) => ({ term: predicate(field, term.operator, ...term.values), wanted }));
    const whole = [...numbersAround(plain)].filter((number) => Number.isInteger(Number(number)));
    if (needed(some) && some.every(isExact) && among(whole, plain) === 'none') return 'none';
  }
  const time = times.length > 0 ? among(timesAround(times)) : 'none';
  if (time !== 'none') return time;

  const text = chooseText(field, demands, budget, typeof near === 'string' ? near : undefined);
  // `04688` is the number 4688 and not its text, but nobody would take that for an example.
  if (typeof text !== 'string') return needed(numbers) && String(Number(text.value)) !== text.value ? 'unsure' : text;
  // Keywords pass over truth values, and null exists but fits no pattern, so these may do where no text does.
  const other = among([true, false, null]);
  return other === 'none' ? text : other;
}

/** A wanted list of numbers or networks, less the values that an unwanted list has too. Two long lists differ in few. */
function withoutUnwanted(demand: Demand, all: readonly Demand[]): Demand {
  const { term, wanted } = demand;
  if (!wanted || term.values.length < 2 || !/^(number_|in_network)/.test(term.operator)) return demand;
  const alike = ({ operator, operands }: Predicate): boolean =>
    operator === term.operator && operands?.timePart === term.operands?.timePart;
  const unwanted = new Set(all.flatMap((other) => (!other.wanted && alike(other.term) ? other.term.values : [])));
  return { term: { ...term, values: term.values.filter((value) => !unwanted.has(value)) }, wanted };
}

/** What a demand on text asks of an address, as far as it names whole numbers at the start: `10.1.*` is `10.1.0.0/16`. */
function asNetworks({ term, wanted }: Demand): Demand[] {
  const forms = [...(formsOf(term)?.values() ?? [])];
  const networks = forms.flatMap(({ pattern: [start, rest, ...more] = [] }) => {
    if (typeof start !== 'string' || rest !== ANY_RUN || more.length > 0 || !/^(\d+\.){1,3}$/.test(start)) return [];
    const numbers = start.split('.').length - 1;
    return `${start}${'0.'.repeat(3 - numbers)}0/${8 * numbers}`;
  });
  const complete = !wanted || networks.length === forms.length;
  return networks.length > 0 && complete ? [{ term: predicate(term.field, 'in_network', ...networks), wanted }] : [];
}

/** Past 2⁵³ a double has no neighbours at a distance of one. */
function isExact({ term }: Demand): boolean {
  return examplesOf(term).numbers?.every((bound) => Math.abs(bound) < 2 ** 52) ?? true;
}

function wantedFirst(demands: readonly Demand[]): Demand[] {
  return demands.toSorted((a, b) => Number(b.wanted) - Number(a.wanted));
}

/** A number from each stretch between the written ones, whole where it can be, and those of wanted predicates first. */
function* numbersAround(demands: readonly Demand[]): Generator<Value> {
  const written = wantedFirst(demands).flatMap(({ term }) => term.values);
  yield* written;
  const marks = written.map(Number);
  for (const mark of marks) yield* [Math.floor(mark) + 1, Math.ceil(mark) - 1];
  marks.sort((a, b) => a - b);
  for (let index = 1; index < marks.length; index += 1)
    yield ((marks[index - 1] as number) + (marks[index] as number)) / 2;
}

/** The same for the stretches between the ends of networks. Everyday addresses come first. */
function* addressesAt(demands: readonly Demand[]): Generator<string> {
  yield* ADDRESSES;
  for (const { term } of wantedFirst(demands)) {
    const { networks = [] } = examplesOf(term);
    for (const offsets of [[10n], [0n, -1n, 1n]]) {
      for (const { family, first, last } of networks) {
        for (const address of offsets.flatMap((offset) => [first + offset, last + offset])) {
          if (address >= 0n && address < 1n << (family === 4 ? 32n : 128n)) yield addressText(family, address);
        }
      }
    }
  }
}

/** Each day of the years in question, at the first minute of a day that suits the demands on hours and minutes. */
function* timesAround(demands: readonly Demand[]): Generator<string> {
  const textAt = (time: number): string => new Date(time).toISOString().replace('.000', '');
  const on = (...parts: string[]): Demand[] =>
    demands.filter(({ term }) => parts.includes(term.operands?.timePart ?? ''));
  const earliest = (part: string, unit: number, count: number): number | undefined =>
    Array.from({ length: count }, (_, index) => index * unit).find((time) =>
      on(part).every((demand) => meets(textAt(time), demand)),
    );
  const [hour, minute] = [earliest('hour', 60 * MINUTE, 24), earliest('minute', MINUTE, 60)];
  if (hour === undefined || minute === undefined) return;
  const years = on('year').flatMap(({ term }) =>
    term.values.flatMap((year) => [0, 1, -1].map((step) => Number(year) + step)),
  );
  for (const year of new Set([2026, ...years.filter((year) => year >= 1000 && year <= 9998)])) {
    if (!on('year').every((demand) => meets(textAt(Date.UTC(year, 0)), demand))) continue;
    for (let day = 0; day < 366; day += 1) yield textAt(Date.UTC(year, 0) + day * DAY + hour + minute);
  }
}
