import { entriesOf, Keys } from '../rules/read/keys.js';
import type { SourceText } from '../text/source-text.js';
import { readYaml } from '../yaml/read.js';
import { SigmaReader } from './read/reader.js';
import { PYYAML } from './yaml.js';

/** A YAML file that a rule or the settings name, which holds one mapping. Without `root`, the reader has the reason. */
export function sideDocument(
  source: SourceText,
  subject: string,
): { readonly reader: SigmaReader; readonly root?: Keys } {
  const reader = new SigmaReader(source);
  if (!source.decodes)
    return {
      reader,
      root: reader.refuse('refused/encoding', 0, '', 'This is not valid UTF-8. Save the file as UTF-8.'),
    };
  const { documents, faults } = readYaml(source.text, PYYAML);
  for (const { code, at, message } of faults) reader.refuse(code, at, '', message);
  const [document] = documents;
  if (faults.length > 0) return { reader };
  if (!document)
    return { reader, root: reader.refuse('refused/missing-key', 0, '', `${subject} cannot be an empty file.`) };
  const entries = entriesOf(reader, document, '', subject);
  return { reader, root: entries && new Keys(reader, entries, document.at, '') };
}
