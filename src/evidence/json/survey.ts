import { pointerTo } from '../../json-schema/pointer.js';
import { placeOf } from '../../json-schema/message-style.js';
import { error, type Fault, MOST_FAULTS, warning } from '../fault.js';
import { isPlaceholder, RECORD_VOICE, secretMessage, type Sign, signsIn } from '../secrets.js';

export interface Survey {
  readonly keys: number;
  readonly overflows: Fault[];
  readonly secrets: Fault[];
}

/** Something found in a value. Its steps are added on the way back up, so a clean value costs no pointers. */
interface Hit {
  readonly steps: (string | number)[];
  /** Without one, it is a number that overflowed. */
  readonly sign?: Sign;
  readonly atKey?: boolean;
}

/** A member may give two hits, and warnings must leave room for the errors. */
const MOST_SECRETS = 2 * (MOST_FAULTS + 1);
const MOST_HITS = MOST_SECRETS + MOST_FAULTS + 1;
const MOST_REMEMBERED = 5000;
const LONGEST_REMEMBERED = 1000;
const SHORTEST_SIGN = 'data:'.length;

/** Records repeat most of their keys and strings, so each is searched once. */
const cleanKeys = new Set<string>();
const cleanStrings = new Set<string>();

function signIn(text: string, suffix: string, clean: Set<string>): Sign | undefined {
  const sign = signsIn(text + suffix)[0];
  if (clean.size >= MOST_REMEMBERED) clean.clear();
  if (!sign && text.length <= LONGEST_REMEMBERED) clean.add(text);
  return sign;
}

/** One pass over a parsed value: it counts the keys, and finds overflowed numbers and signs of secrets. */
export function survey(value: unknown): Survey {
  const hits: Hit[] = [];
  const found: Survey = { keys: visit(value, hits), overflows: [], secrets: [] };
  for (const { steps, sign, atKey } of hits) {
    const pointer = steps.reduceRight(pointerTo, '');
    const place = placeOf(RECORD_VOICE, pointer);
    if (!sign) {
      const message = `${place} is a number too large for a double, so it reads as infinity.`;
      found.overflows.push(error('evidence/number-overflow', pointer, message));
    } else if (found.secrets.at(-1)?.pointer !== pointer) {
      found.secrets.push({ ...warning('evidence/possible-secret', pointer, secretMessage(place, sign)), atKey });
    }
  }
  return found;
}

function visit(value: unknown, hits: Hit[]): number {
  if (typeof value !== 'object') {
    visitScalar(value, hits);
    return 0;
  }
  let keys = 0;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index += 1) {
      const before = hits.length;
      keys += visit(value[index], hits);
      if (hits.length > before) addStep(hits, before, index);
    }
    return keys;
  }
  for (const key in value) {
    const member: unknown = value[key as keyof object];
    const before = hits.length;
    if (!cleanKeys.has(key)) visitKey(key, member, hits);
    keys += 1 + visit(member, hits);
    if (hits.length > before) addStep(hits, before, key);
  }
  return keys;
}

function visitScalar(value: unknown, hits: Hit[]): void {
  if (typeof value === 'string') {
    const sign = value.length < SHORTEST_SIGN || cleanStrings.has(value) ? undefined : signIn(value, '', cleanStrings);
    if (sign && hits.length < MOST_SECRETS) hits.push({ steps: [], sign });
  } else if (typeof value === 'number' && !Number.isFinite(value) && hits.length < MOST_HITS) hits.push({ steps: [] });
}

function visitKey(key: string, member: unknown, hits: Hit[]): void {
  // With its quote, a key that is just `data` is not taken for a line of YAML.
  const sign = signIn(key, '":', cleanKeys);
  if (!sign || hits.length >= MOST_SECRETS || (isPlaceholder(member) && signsIn(key).length === 0)) return;
  hits.push({ steps: [], sign, atKey: true });
}

function addStep(hits: readonly Hit[], from: number, step: string | number): void {
  for (const { steps } of hits.slice(from)) steps.push(step);
}
