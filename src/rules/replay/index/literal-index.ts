// Chooses which conditions are worth asking about an event. It decides none of them.
//
// Each condition has triggers: literals of which a match must hold at least one, as rare as can be found. One scan of
// each field finds the triggers of all conditions. A condition that is triggered is chosen if the rest of its need is
// met too, for which further fields are scanned on demand.
import { pushTo } from '../../../text/collections.js';
import { decimalOf, type Event, type Field, isValue } from '../../field.js';
import { LiteralSearch } from './literal-search.js';
import { type LiteralNeed, type Need, NOTHING } from './needs.js';

interface IndexedField {
  readonly field: Field;
  /** For each literal, the checks that it meets. */
  readonly checks: Map<string, number[]>;
  readonly numbers: Map<number, number[]>;
  search?: LiteralSearch;
  /** The number of the event in which it was last scanned. */
  scanned: number;
}

/** A need, with a number for each list of literals. */
type Check =
  | { readonly kind: 'literals'; readonly field: IndexedField; readonly number: number }
  | { readonly kind: 'all' | 'any'; readonly checks: readonly Check[] };

const NO_CONDITION = -1;
/** A number is guessed to occur as often as a text of this length. */
const NUMBER_LENGTH = 6;

export class LiteralIndex {
  readonly #fields = new Map<string, IndexedField>();
  readonly #triggerFields: readonly IndexedField[];
  readonly #checks: readonly Check[];
  readonly #always: number[] = [];
  /** For each numbered check, the condition that it triggers. */
  readonly #triggers: number[] = [];
  /** For each numbered check and for each condition, the number of the last event that met or triggered it. */
  readonly #met: Float64Array;
  readonly #triggered: Float64Array;
  #events = 0;
  #candidates: number[] = [];

  constructor(needs: readonly Need[]) {
    const triggerFields = new Set<IndexedField>();
    this.#checks = needs.map((whole, condition) => {
      if (whole === NOTHING) this.#always.push(condition);
      const triggers = new Set(triggersOf(whole).needs);
      const checkOf = (need: Need): Check => {
        if (need.kind !== 'literals') return { kind: need.kind, checks: need.needs.map(checkOf) };
        const field = this.#indexed(need.field);
        const number = this.#triggers.push(triggers.has(need) ? condition : NO_CONDITION) - 1;
        if (triggers.has(need)) triggerFields.add(field);
        for (const literal of need.literals) {
          if (typeof literal === 'string') pushTo(field.checks, literal, number);
          else pushTo(field.numbers, literal, number);
        }
        return { kind: 'literals', field, number };
      };
      return checkOf(whole);
    });
    this.#triggerFields = [...triggerFields];
    this.#met = new Float64Array(this.#triggers.length);
    this.#triggered = new Float64Array(needs.length);
  }

  /** The positions of the needs that the event meets, in no order. */
  choose(event: Event): number[] {
    this.#events += 1;
    this.#candidates = [];
    for (const field of this.#triggerFields) this.#scan(field, event);
    const chosen = this.#always.slice();
    for (const condition of this.#candidates)
      if (this.#isMet(this.#checks[condition] as Check, event)) chosen.push(condition);
    return chosen;
  }

  #indexed(field: Field): IndexedField {
    let indexed = this.#fields.get(field.path);
    if (!indexed)
      this.#fields.set(
        field.path,
        (indexed = { field, checks: new Map(), numbers: new Map(), search: undefined, scanned: 0 }),
      );
    return indexed;
  }

  #isMet(check: Check, event: Event): boolean {
    if (check.kind === 'literals') {
      if (check.field.scanned !== this.#events) this.#scan(check.field, event);
      return this.#met[check.number] === this.#events;
    }
    const settling = check.kind === 'any';
    for (const inner of check.checks) if (this.#isMet(inner, event) === settling) return settling;
    return !settling;
  }

  #scan(indexed: IndexedField, event: Event): void {
    indexed.scanned = this.#events;
    this.#scanMembers(indexed, indexed.field.read(event));
  }

  #scanMembers(indexed: IndexedField, held: unknown): void {
    if (Array.isArray(held)) for (const member of held) this.#scanMembers(indexed, member);
    if (!isValue(held)) return;
    const { checks, numbers, field } = indexed;
    if (numbers.size > 0) this.#meet(numbers.get(decimalOf(held)) ?? []);
    if (checks.size > 0)
      this.#meet((indexed.search ??= new LiteralSearch(checks, field.everywhere)).marksIn(String(held)));
  }

  #meet(checks: readonly number[]): void {
    for (const check of checks) {
      this.#met[check] = this.#events;
      const condition = this.#triggers[check] as number;
      if (condition === NO_CONDITION || this.#triggered[condition] === this.#events) continue;
      this.#triggered[condition] = this.#events;
      this.#candidates.push(condition);
    }
  }
}

/** `cost` guesses how often they occur: short literals often. Keywords come last, since all fields must be scanned. */
function triggersOf(need: Need): { readonly needs: readonly LiteralNeed[]; readonly cost: number } {
  if (need.kind === 'literals') {
    const cost = need.literals.reduce(
      (sum: number, literal) => sum + (typeof literal === 'string' ? literal.length : NUMBER_LENGTH) ** -3,
      need.field.everywhere ? 1000 : 0,
    );
    return { needs: [need], cost };
  }
  const options = need.needs.map(triggersOf);
  if (need.kind === 'all')
    return options.reduce((best, next) => (next.cost < best.cost ? next : best), { needs: [], cost: Infinity });
  return { needs: options.flatMap(({ needs }) => needs), cost: options.reduce((sum, { cost }) => sum + cost, 0) };
}
