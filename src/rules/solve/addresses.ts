// Texts that may be addresses, built around the pieces that conditions ask for.
import type { Pieces } from './demands.js';
import { ADDRESSES } from './samples.js';

/** By the number of dots in them. Those that end in a digit make the piece's first number a longer one. */
const HEADS = [
  ['', '1', '2'],
  ['203.', '203.1', '203.2'],
  ['203.0.', '203.0.1', '203.0.2'],
  ['203.0.113.', '203.0.113.1'],
];
const FILLERS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '77', '200'];
const JOINTS = ['', '.', '0.', '.0', '0', '.0.', '0.0', '0.0.', '.0.0', '.0.0.', '0.0.0'];
const V6_HEADS = ['2001:db8::', '2001:db8:', '2001:db8', '2001:db8::1', '', '2'];
const V6_TAILS = [':1', '::1', '1', '', ':2', '::2', '2', '0::1', '00::1', '000::1'];
const V6_JOINTS = ['', ':', '::', '1', '1::', '::1'];

const NUMBERS = Array.from({ length: 256 }, (_, index) => String((index + 1) % 256));

/** Every IPv4 address with the pieces, when one of them has all three dots and so leaves only the outer numbers open. */
export function everyAddress({ start, middle, end }: Pieces): Iterable<string> | undefined {
  const piece = [start, ...middle, end].find((text) => /^\d*(\.\d*){3}$/.test(text));
  return piece === undefined ? undefined : widened(piece.split('.'));
}

function* widened([first = '', second, third, last = '']: readonly string[]): Generator<string> {
  const lasts = NUMBERS.filter((number) => number.startsWith(last));
  for (const head of NUMBERS)
    if (head.endsWith(first)) for (const tail of lasts) yield `${head}.${second}.${third}.${tail}`;
}

export function* addressesAround({ start, middle, end }: Pieces): Generator<string> {
  const pieces = [start, ...middle, end].filter(Boolean);
  if (pieces.length === 0) {
    yield* ADDRESSES;
    for (let number = 1; number < 224; number += 1) yield `${number}.${number}.${number}.${number}`;
    return;
  }
  const cores = (joints: readonly string[]): Set<string> => new Set(joints.map((joint) => pieces.join(joint)));
  if (/^[\d.]+$/.test(pieces.join(''))) {
    for (const filler of FILLERS) for (const core of cores(JOINTS)) yield* completed(core, !start, !end, filler);
  }
  for (const core of cores(V6_JOINTS)) {
    for (const head of start ? [''] : V6_HEADS) for (const tail of end ? [''] : V6_TAILS) yield head + core + tail;
  }
}

/** The ways of bringing `core` to four numbers. Those that put it in the middle come first. */
function* completed(core: string, openStart: boolean, openEnd: boolean, filler: string): Generator<string> {
  const missing = 4 - core.split('.').length;
  for (const before of openStart ? [1, 2, 3, 0] : [0]) {
    const after = missing - before;
    if (after < 0 || (after > 0 && !openEnd)) continue;
    const last = filler === '0' ? '1' : filler;
    const rest = after === 0 ? '' : `${`.${filler}`.repeat(after - 1)}.${last}`;
    for (const head of openStart ? (HEADS[before] ?? []) : ['']) {
      const front = core.startsWith('.') && head.endsWith('.') ? `${head}0` : head;
      if (!core.endsWith('.')) yield front + core + rest;
      if (openEnd) yield front + core + (after === 0 ? last : filler) + rest;
    }
  }
}
