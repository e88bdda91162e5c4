import type { Finding } from '../../report/finding.js';
import type { Ruleset } from '../../rules/ruleset.js';
import { byteLength } from '../../text/bytes.js';
import { formatNumber } from '../../text/words.js';
import { contentOf } from '../identity/content.js';
import type { SeagullRule } from '../rule.js';

const LARGEST_REQUEST = 2 ** 20;
const LARGEST_RULESET = 983_040;
/** Protobuf's tag and length, on each text and on each message around one. */
const FRAME = 4;

/** It is an error only where it is certain and new: a catalogue that was too large before must be deployed in another way. */
export function sizeFaults(ruleset: Ruleset<SeagullRule>, base?: Ruleset): Finding[] {
  const { rules } = ruleset;
  const written = writtenSize(ruleset);
  const encoded = written > LARGEST_REQUEST ? 0 : sumUpTo(rules, encodedSize, LARGEST_RULESET);
  if (written <= LARGEST_REQUEST && encoded <= LARGEST_RULESET) return [];
  const cause =
    written > LARGEST_REQUEST
      ? `The rule files together exceed the ${formatNumber(LARGEST_REQUEST)} bytes that production takes in one request.`
      : `With its cases, and its aliases written out, the ruleset is estimated at over the ${formatNumber(LARGEST_RULESET)} bytes that production stores.`;
  // Timeline cases are not deployed.
  const certain = written > LARGEST_REQUEST && rules.every(({ cases }) => cases.every(({ kind }) => kind === 'event'));
  const crosses = certain && base !== undefined && base.files.length > 0 && writtenSize(base) <= LARGEST_REQUEST;
  return [
    {
      level: crosses ? 'error' : 'warning',
      code: 'quiet/too-large-to-publish',
      message: `${cause} It could not be published whole.`,
    },
  ];
}

function writtenSize({ files }: Ruleset): number {
  return sumUpTo(files, ({ source }) => byteLength(source.text), LARGEST_REQUEST);
}

function sumUpTo<Item>(items: readonly Item[], measure: (item: Item) => number, limit: number): number {
  let total = 0;
  for (const item of items) if ((total += measure(item)) > limit) break;
  return total;
}

function encodedSize(rule: SeagullRule): number {
  let size = contentOf(rule).length;
  for (const test of rule.cases) {
    if (test.kind !== 'event') continue;
    size += sizeOf(test.name) + sizeOf(test.description);
    for (const path of test.evidence) size += sizeOf(path);
    for (const path in test.event) size += sizeOf(path) + sizeOf(String(test.event[path]));
  }
  return size;
}

function sizeOf(text: string): number {
  return byteLength(text) + FRAME;
}
