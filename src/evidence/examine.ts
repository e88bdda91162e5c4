import { SourceText } from '../text/source-text.js';
import { type Fault, MOST_FAULTS } from './fault.js';
import { checkShape, READERS, tiesOf } from './formats.js';
import type { Json } from './json/parse.js';
import { byteOrderMark, parseFault } from './json/read.js';
import { Survey } from './json/survey.js';
import { byContent, byName, byVersionString, type Recognised } from './recognise.js';
import type { Facts, Namespaces } from './records.js';
import { secretMessage, signsIn } from './secrets.js';

/** What one JSON file says when taken alone. */
export interface Examined {
  /** Absent when it is none of the built-in formats. */
  readonly format?: Recognised;
  readonly facts?: Facts;
  readonly ties: readonly string[];
  readonly faults: Fault[];
}

/** A file that a team's own schema has `claimed` is taken for a built-in format only on its content. */
export function recognised(file: string, json: Json, claimed: boolean): Recognised | undefined {
  const format = json.state === 'parsed' ? byContent(json.value) : undefined;
  if (format !== undefined || claimed) return format;
  return json.state === 'parsed' ? byName(file) : (byVersionString(json.text) ?? byName(file));
}

export async function examine(
  file: { readonly path: string; readonly bytes: Uint8Array; readonly json: Json; readonly claimed: boolean },
  namespaces: Namespaces,
): Promise<Examined> {
  const { path, bytes, json, claimed } = file;
  const format = recognised(path, json, claimed);
  const ties = format ? tiesOf(format, json.state === 'parsed' ? json.value : undefined) : [];
  const marked = format ? byteOrderMark(bytes) : [];
  if (json.state !== 'parsed') {
    const secrets = format || claimed ? secretsInText(json.text) : [];
    return { format, ties, faults: [...marked, await parseFault(json), ...secrets] };
  }
  if (!format && !claimed) return { ties, faults: [] };

  const { keys, overflows, secrets } = new Survey(json.value);
  const duplicates = keys < json.keys ? (await import('./json/syntax.js')).duplicateKeys(json.text) : [];
  const overflowed = new Set(overflows.map(({ pointer }) => pointer));
  const shape = format
    ? checkShape(format, json.value, namespaces).filter(({ pointer }) => !overflowed.has(pointer))
    : [];
  const faults = marked.concat(duplicates, overflows, shape);
  if (!format || format === 'unknown' || faults.length > 0) return { format, ties, faults: faults.concat(secrets) };
  const checked = READERS[format].check(json.value as never, namespaces);
  return { format, ties, facts: checked.facts, faults: checked.faults.concat(secrets) };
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
