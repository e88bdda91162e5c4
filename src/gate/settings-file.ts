import validate from '#validators/settings';
import { parseDocument } from 'yaml';
import { decoded } from '../text/bytes.js';
import { SourceText } from '../text/source-text.js';
import { visible } from '../text/words.js';
import { UsageError } from './usage.js';

/** The settings as written, once they have passed their schema. Throws a `UsageError` that lists every fault. */
export function readSettingsFile(file: string, bytes: Uint8Array): object {
  const text = decoded(bytes);
  if (text === undefined) throw new UsageError(`${visible(file)} is not UTF-8 text. Save it as UTF-8.`);
  const source = new SourceText(file, text);
  const document = parseDocument(text, { prettyErrors: false });
  const faults = document.errors.map((error) => `${file}, line ${source.line(error.pos[0])}: ${error.message}`);
  if (faults.length > 0) throw new UsageError(faults.map(visible).join('\n'));
  const written = (document.toJS() ?? {}) as object;
  if (validate(structuredClone(written))) return written;
  throw new UsageError((validate.errors ?? []).map((e) => `${file}: ${e.instancePath} ${e.message}`).join('\n'));
}
