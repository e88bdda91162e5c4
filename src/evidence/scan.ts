import { placeOf } from '../json-schema/message-style.js';
import { pointerTo } from '../json-schema/pointer.js';
import { error, type Fault, MOST_FAULTS } from './fault.js';
import { exactValue, isLong, roundedIn } from './json/numbers.js';
import { endsWithHashName } from './harmless.js';
import { holdsNoSecret, RECORD_STYLE, secretWarning, type Sign, signsIn } from './secrets.js';

export interface Scan {
  /** How many keys the value has, at any depth. */
  keys: number;
  /** It has an integer that a double may have rounded. */
  long: boolean;
  readonly overflows: Fault[];
  readonly secrets: Fault[];
}

const MOST_REMEMBERED = 5000;
const LONGEST_REMEMBERED = 1000;
const SHORTEST_SIGN = 'data:'.length;

/** Walks parsed records for overflowed numbers and signs of secrets. One instance serves a whole run. */
export class ValueScanner {
  /** Records repeat most of their keys and strings, so those found clean are not searched again. */
  readonly #cleanKeys = new Set<string>();
  readonly #cleanStrings = new Set<string>();
  /** The way from the root to the value being visited. */
  readonly #steps: (string | number)[] = [];

  scan(value: unknown): Scan {
    const scan: Scan = { keys: 0, long: false, overflows: [], secrets: [] };
    this.#visit(value, scan);
    return scan;
  }

  #visit(value: unknown, scan: Scan): void {
    if (typeof value === 'string') {
      if (value.length < SHORTEST_SIGN || this.#cleanStrings.has(value)) return;
      const sign = signIn(value, '', this.#cleanStrings);
      const isHash = sign && /^0x[\da-f]{64}$/i.test(value) && endsWithHashName(String(this.#steps.at(-1)));
      if (sign && !isHash) this.#addSecret(sign, scan);
    } else if (typeof value === 'number') {
      scan.long ||= isLong(value);
      if (Number.isFinite(value) || scan.overflows.length > MOST_FAULTS) return;
      const pointer = this.#steps.reduce(pointerTo, '');
      const message = `${placeOf(RECORD_STYLE, pointer)} is a number too large for a double, so it reads as infinity.`;
      scan.overflows.push(error('evidence/number-overflow', pointer, message));
    } else if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index += 1) {
        this.#steps.push(index);
        this.#visit(value[index], scan);
        this.#steps.pop();
      }
    } else if (typeof value === 'object') {
      for (const key in value) {
        const member: unknown = value[key as keyof object];
        scan.keys += 1;
        this.#steps.push(key);
        // With its quote, a key that is just `data` is not taken for a line of YAML.
        const sign = this.#cleanKeys.has(key) ? undefined : signIn(key, '":', this.#cleanKeys);
        if (sign && !(holdsNoSecret(member, sign) && signsIn(key).length === 0)) this.#addSecret(sign, scan, true);
        this.#visit(member, scan);
        this.#steps.pop();
      }
    }
  }

  /** A member whose key and value both look secret gets one warning. */
  #addSecret(sign: Sign, { secrets }: Scan, atKey?: boolean): void {
    if (secrets.length > MOST_FAULTS) return;
    const pointer = this.#steps.reduce(pointerTo, '');
    if (secrets.at(-1)?.pointer === pointer) return;
    secrets.push({ ...secretWarning(placeOf(RECORD_STYLE, pointer), sign), pointer, atKey });
  }
}

/** The built-in formats are checked on doubles, so they cannot take an integer that a double rounds. */
export function roundedIntegers(text: string, value: unknown): Fault[] {
  const faults: Fault[] = [];
  for (const pointer of roundedIn(exactValue(text, value))) {
    const message = `${placeOf(RECORD_STYLE, pointer)} has more digits than a double holds, so it cannot be compared exactly. Round it, or use a larger unit.`;
    if (faults.push(error('evidence/number-overflow', pointer, message)) > MOST_FAULTS) break;
  }
  return faults;
}

function signIn(text: string, suffix: string, clean: Set<string>): Sign | undefined {
  const sign = signsIn(text + suffix)[0];
  if (clean.size >= MOST_REMEMBERED) clean.clear();
  if (!sign && text.length <= LONGEST_REMEMBERED) clean.add(text);
  return sign;
}
