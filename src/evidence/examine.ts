import { SourceText } from '../text/source-text.js';
import { type Fault, MOST_FAULTS } from './fault.js';
import { checkShape, FORMATS, relatedPathsOf } from './formats.js';
import { duplicateKeys } from './json/offsets.js';
import { byteOrderMark, type Json, mostKeys, parseFault } from './json/parse.js';
import { byContent, byName, byVersionString, type Recognised } from './recognise.js';
import type { Facts, Namespaces } from './records.js';
import { roundedIntegers, type ValueScanner } from './scan.js';
import { secretWarning, signsIn } from './secrets.js';

interface JsonFile {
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
  /** Absent unless the record is well shaped. */
  readonly facts?: Facts;
  /** It has an integer that a double may have rounded. */
  readonly long?: boolean;
  readonly relatedPaths: readonly string[];
  readonly faults: Fault[];
}

/** A claimed file is taken for a built-in format only on its content. */
export function recognised(file: string, json: Json, claimed: boolean): Recognised | undefined {
  const format = byContent(json.value);
  if (format !== undefined || claimed) return format;
  return json.state === 'parsed' ? byName(file) : (byVersionString(json.text) ?? byName(file));
}

export function examine(file: JsonFile, namespaces: Namespaces, scanner: ValueScanner): Examined {
  const { path, bytes, json, claimed } = file;
  const format = recognised(path, json, claimed);
  const marks = format ? byteOrderMark(bytes) : [];
  const relatedPaths = format ? relatedPathsOf(format, json.value) : [];
  if (json.state !== 'parsed') {
    const secrets = format || claimed ? secretsInText(json.text) : [];
    return { format, relatedPaths, faults: [parseFault(json), ...marks, ...secrets] };
  }
  if (!format && !claimed) return { relatedPaths, faults: [] };

  const { value, text } = json;
  const { keys, long, overflows, secrets } = scanner.scan(value);
  if (format && long) overflows.push(...roundedIntegers(text, value));
  const duplicates = keys === mostKeys(text) ? [] : duplicateKeys(text);
  const misshapen = (format ? checkShape(format, value, namespaces) : []).filter(
    ({ pointer }) => !overflows.some((overflow) => overflow.pointer === pointer),
  );
  const malformed = marks.concat(duplicates, overflows, misshapen);
  const sound = format && format !== 'unknown' && malformed.length === 0;
  const checked = sound ? FORMATS[format].check(value as never, namespaces) : undefined;
  return { format, relatedPaths, long, facts: checked?.facts, faults: (checked?.faults ?? malformed).concat(secrets) };
}

/** One warning for each line of a text that has a sign of a secret. */
export function secretsInText(text: string): Fault[] {
  const source = new SourceText('', text);
  const signs = signsIn(text, MOST_FAULTS + 1);
  return signs
    .filter(({ offset }, index) => index === 0 || source.line(offset) !== source.line(signs[index - 1]?.offset ?? 0))
    .map((sign) => ({ ...secretWarning('This line', sign), offset: sign.offset }));
}
