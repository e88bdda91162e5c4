// Choosing values that production could carry, and that a reviewer would believe.
import { byteLength } from '../../text/bytes.js';
import type { Field, Held, Value } from '../field.js';
import { liveForm, lowered, trimmedEnd, trimmedStart } from '../live.js';
import { addressesAround, everyAddress } from './addresses.js';
import { type Budget, type Choice, type Demand, firstFitting, mayBeAbsent, type Pieces } from './demands.js';
import { looseValue } from './loose-values.js';
import { ADDRESSES, sampleNumbers, sampleTexts } from './samples.js';
import type { SearchOptions } from './search.js';
import { anyValue, decisiveValues, piecesOf } from './typed-values.js';

/** For when the believable texts are all ruled out. */
const PADDING = ['', 'x', '0', 'q', '_', 'z', '7'];

/**
 * Keeps a value that fits. Otherwise it gives a value where it can, and leaves the field out where it must.
 * With `fill`, a field that has no value yet is given one even though it fits.
 */
export function realisticValues(budget: Budget, fill: boolean): SearchOptions['choose'] {
  return (field, demands, held, fits) => {
    const required = field.live?.required === true;
    const kept = fits && (held !== undefined || !fill);
    if (kept && (held !== undefined || !required)) return { value: held };
    const choice = liveValue(field, demands, budget, held);
    // A case may leave out what every live event carries, as long as some value would give the same answers.
    if (typeof choice !== 'string') return kept ? { value: held } : choice;
    return !required && mayBeAbsent(demands) ? { value: undefined } : choice;
  };
}

/** `near` is the value that the field has so far. */
export function liveValue(field: Field, demands: readonly Demand[], budget: Budget, near?: Held): Choice {
  if (!field.kind) return looseValue(field, demands, budget, near);
  if (demands.some(({ term, wanted }) => term.operator === 'present' && !wanted)) return 'none';
  const among = (values: Iterable<Value>): Choice =>
    firstFitting(field, values, demands, budget, (value) => liveForm(field, value) === value);
  const decisive = decisiveValues(field, demands);
  if (decisive) {
    const free =
      field.kind === 'number' && demands.every(({ term, wanted }) => term.operator === (wanted ? 'present' : 'equals'));
    const sample = free ? among(sampleNumbers(field)) : 'none';
    return sample === 'none' ? among(decisive) : sample;
  }

  if (anyValue(field, demands, budget) === 'none') return 'none';
  const pieces = piecesOf(demands);
  if (isNeverLive(field, pieces)) return 'none';
  const address = field.live?.form === 'address';
  if (address || sampleTexts(field) === ADDRESSES) {
    const every = everyAddress(pieces);
    const everyday = among(ADDRESSES);
    const choice = everyday === 'none' ? among(every ?? addressesAround(pieces)) : everyday;
    if (typeof choice !== 'string') return choice;
    if (address) return every ? choice : 'unsure';
  }
  const choice = among(textsAround(field, pieces));
  return choice === 'none' ? 'unsure' : choice;
}

function isNeverLive({ live }: Field, { start, middle, end }: Pieces): boolean {
  const { form, longest = Infinity } = live ?? {};
  const pieces = [start, ...middle, end];
  if (pieces.some((piece) => byteLength(piece) > longest)) return true;
  if (form === undefined) return false;
  if (trimmedStart(start) !== start || trimmedEnd(end) !== end) return true;
  if (form === 'address') return /[^\da-f:.]/.test(start.replace(/%.*/s, ''));
  if (form === 'hostname' && end.endsWith('.')) return true;
  return form !== 'trimmed' && pieces.some((piece) => lowered(piece) !== piece);
}

/** Text on each open side comes first, since such a value also tells the operator from a stricter one. */
function* textsAround(field: Field, { start, middle, end }: Pieces): Generator<string> {
  const samples = sampleTexts(field);
  const [sample = ''] = samples;
  const shortest = field.live?.shortest ?? 1;
  const pieces = [start, ...middle, end].filter(Boolean);
  if (pieces.length === 0) {
    yield* samples;
    for (let number = 2; number < 100; number += 1) yield `${sample}${number}`;
    for (const character of PADDING) yield character.repeat(shortest);
    return;
  }

  const { joint, head, tail } = fillersFor(field, sample, pieces);
  for (const core of new Set([joint, ...PADDING].map((filler) => pieces.join(filler)))) {
    for (const before of start ? [''] : [head, ...PADDING]) {
      for (const after of end ? [''] : [tail, ...PADDING]) {
        const text = before + core + after;
        yield end ? text.padStart(start ? 0 : shortest, '0') : text.padEnd(shortest, '0');
      }
    }
  }
}

/** What looks natural between, before and after the pieces: `dc-` and `.corp` make `dc-01.corp`. */
function fillersFor(
  field: Field,
  sample: string,
  pieces: readonly string[],
): Record<'joint' | 'head' | 'tail', string> {
  const [first = '', second = '', last = first] = [pieces[0], pieces[1], pieces.at(-1)];
  const opens = (piece: string): boolean => /[-_./\\@:= ]$/.test(piece);
  const closes = (piece: string): boolean => !/^[\p{L}\p{N}]/u.test(piece);
  const word = /^[\w-]+$/.test(sample) ? sample : 'example';
  const prose = sample.includes(' ') || pieces.some((piece) => piece.includes(' '));
  const [before, after] = field.path.endsWith('raw_record') ? ['sshd[812]: ', ' [preauth]'] : ['the ', ' again'];
  return {
    joint: opens(first) && closes(second) ? '01' : opens(first) || closes(second) ? '' : prose ? ' ' : '-',
    head: first.startsWith('/') ? '/srv' : closes(first) ? word : prose ? before : 'old-',
    tail: opens(last) ? word : prose ? after : '2',
  };
}
