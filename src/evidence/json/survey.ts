import { pointerTo } from '../../shape/pointer.js';
import { placeOf } from '../../shape/voice.js';
import { error, type Fault, MOST_FAULTS, warning } from '../fault.js';
import { isPlaceholder, RECORD_VOICE, secretMessage, type Sign, signsIn } from '../secrets.js';

const MOST_REMEMBERED = 20_000;
const LONGEST_REMEMBERED = 1000;
const SHORTEST_SIGN = 5;

/** Records repeat most of their keys and strings, so each is searched once. */
const cleanKeys = new Set<string>();
const cleanStrings = new Set<string>();

function remember(clean: Set<string>, text: string): void {
  if (clean.size >= MOST_REMEMBERED) clean.clear();
  if (text.length <= LONGEST_REMEMBERED) clean.add(text);
}

/** One pass over a parsed value: it counts the keys, and finds overflowed numbers and signs of secrets. */
export class Survey {
  keys = 0;
  readonly overflows: Fault[] = [];
  readonly secrets: Fault[] = [];
  readonly #steps: (string | number)[] = [];

  constructor(value: unknown) {
    this.#visit(value);
  }

  #visit(value: unknown): void {
    if (typeof value === 'string') {
      if (value.length < SHORTEST_SIGN || cleanStrings.has(value)) return;
      const [sign] = signsIn(value);
      if (sign) this.#secret(sign, false);
      else remember(cleanStrings, value);
    } else if (typeof value === 'number') {
      if (!Number.isFinite(value)) this.#overflow();
    } else if (Array.isArray(value)) {
      const last = this.#steps.length;
      for (let index = 0; index < value.length; index += 1) {
        this.#steps[last] = index;
        this.#visit(value[index]);
      }
      if (value.length > 0) this.#steps.pop();
    } else if (typeof value === 'object') {
      for (const key in value) {
        const member: unknown = value[key as keyof object];
        this.keys += 1;
        this.#steps.push(key);
        if (!cleanKeys.has(key)) this.#key(key, member);
        this.#visit(member);
        this.#steps.pop();
      }
    }
  }

  #key(key: string, member: unknown): void {
    // With its quote, a key that is just `data` is not taken for a line of YAML.
    const [sign] = signsIn(`${key}":`);
    if (!sign) remember(cleanKeys, key);
    else if (!isPlaceholder(member) || signsIn(key).length > 0) this.#secret(sign, true);
  }

  #secret(sign: Sign, atKey: boolean): void {
    if (this.secrets.length > MOST_FAULTS) return;
    const pointer = this.#steps.reduce(pointerTo, '');
    if (this.secrets.at(-1)?.pointer === pointer) return;
    const message = secretMessage(placeOf(RECORD_VOICE, pointer), sign);
    this.secrets.push({ ...warning('evidence/possible-secret', pointer, message), atKey });
  }

  #overflow(): void {
    if (this.overflows.length > MOST_FAULTS) return;
    const pointer = this.#steps.reduce(pointerTo, '');
    const message = `${placeOf(RECORD_VOICE, pointer)} is a number too large for a double, so it reads as infinity.`;
    this.overflows.push(error('evidence/number-overflow', pointer, message));
  }
}
