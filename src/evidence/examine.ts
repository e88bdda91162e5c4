import { SourceText } from '../text/source-text.js';
import { type Fault, MOST_FAULTS } from './fault.js';
import { checkShape, READERS, tiesOf } from './formats.js';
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

/** It answers at once unless it has to load the parser that knows positions, which a sound record does not need. */
export function examine(file: JsonFile, namespaces: Namespaces): Examined | Promise<Examined> {
  const { path, bytes, json, claimed } = file;
  const format = recognised(path, json, claimed);
  if (json.state !== 'parsed') {
    const others = [...(format ? byteOrderMark(bytes) : []), ...(format || claimed ? secretsInText(json.text) : [])];
    const ties = format ? tiesOf(format, undefined) : [];
    return parseFault(json).then((fault) => ({ format, ties, faults: [fault, ...others] }));
  }
  if (!format && !claimed) return { ties: [], faults: [] };

  const { value, text } = json;
  const { keys, overflows, secrets } = survey(value);
  const finish = (duplicates: Fault[]): Examined => {
    if (!format) return { ties: [], faults: duplicates.concat(overflows, secrets) };
    const shape = checkShape(format, value, namespaces);
    const misshapen = shape.filter(({ pointer }) => !overflows.some((overflow) => overflow.pointer === pointer));
    const faults = byteOrderMark(bytes).concat(duplicates, overflows, misshapen);
    const checked =
      format === 'unknown' || faults.length > 0 ? undefined : READERS[format].check(value as never, namespaces);
    return {
      format,
      ties: tiesOf(format, value),
      facts: checked?.facts,
      faults: (checked?.faults ?? faults).concat(secrets),
    };
  };
  if (keys === mostKeys(text)) return finish([]);
  return import('./json/syntax.js').then(({ duplicateKeys }) => finish(duplicateKeys(text)));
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
