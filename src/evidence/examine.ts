import { SourceText } from '../text/source-text.js';
import { type Fault, MOST_FAULTS } from './fault.js';
import { READERS, tiesOf } from './formats.js';
import { byteOrderMark, type Json, mostKeys, parseFault } from './json/parse.js';
import { survey } from './json/survey.js';
import { byContent, byName, byVersionString, type Recognised } from './recognise.js';
import type { Facts, Namespaces } from './records.js';
import { secretMessage, signsIn } from './secrets.js';

export interface JsonFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly json: Json;
  /** One of the team's own schemas applies to it. */
  readonly claimed: boolean;
}

/** What one JSON file says when taken alone. */
export interface Examined {
  /** Absent when it is none of the built-in formats. */
  readonly format?: Recognised;
  readonly facts?: Facts;
  readonly ties: readonly string[];
  readonly faults: Fault[];
}

/** A claimed file is taken for a built-in format only on its content. */
export function recognised(file: string, json: Json, claimed: boolean): Recognised | undefined {
  const format = json.state === 'parsed' ? byContent(json.value) : undefined;
  if (format !== undefined || claimed) return format;
  return json.state === 'parsed' ? byName(file) : (byVersionString(json.text) ?? byName(file));
}

/** It answers at once for a well-formed file. What places and words the faults of another is loaded when one comes. */
export function examine(file: JsonFile, namespaces: Namespaces): Examined | Promise<Examined> {
  const { path, bytes, json, claimed } = file;
  const format = recognised(path, json, claimed);
  const marks = format ? byteOrderMark(bytes) : [];
  if (json.state !== 'parsed') {
    const secrets = format || claimed ? secretsInText(json.text) : [];
    const ties = format ? tiesOf(format, undefined) : [];
    return parseFault(json).then((fault) => ({ format, ties, faults: [fault, ...marks, ...secrets] }));
  }
  if (!format && !claimed) return { ties: [], faults: [] };

  const { value, text } = json;
  const { keys, overflows, secrets } = survey(value);
  const finish = (malformed: Fault[]): Examined => {
    const sound = format && format !== 'unknown' && malformed.length === 0;
    const checked = sound ? READERS[format].check(value as never, namespaces) : undefined;
    const ties = format ? tiesOf(format, value) : [];
    return { format, ties, facts: checked?.facts, faults: (checked?.faults ?? malformed).concat(secrets) };
  };
  const repeats = keys !== mostKeys(text);
  const passes = !format || (format !== 'unknown' && READERS[format].passes(value as never, namespaces));
  if (passes && !repeats) return finish(marks.concat(overflows));

  return Promise.all([
    repeats ? import('./json/syntax.js').then(({ duplicateKeys }) => duplicateKeys(text)) : [],
    format && !passes ? import('./shape.js').then(({ checkShape }) => checkShape(format, value, namespaces)) : [],
  ]).then(([duplicates, shape]) => {
    const misshapen = shape.filter(({ pointer }) => !overflows.some((overflow) => overflow.pointer === pointer));
    return finish(marks.concat(duplicates, overflows, misshapen));
  });
}

/** One warning for each line of a text that has a sign of a secret. */
export function secretsInText(text: string): Fault[] {
  const source = new SourceText('', text);
  const signs = signsIn(text, MOST_FAULTS + 1);
  return signs
    .filter(({ offset }, index) => index === 0 || source.line(offset) !== source.line(signs[index - 1]?.offset ?? 0))
    .map((sign) => ({
      level: 'warning',
      code: 'evidence/possible-secret',
      offset: sign.offset,
      message: secretMessage('This line', sign),
    }));
}
