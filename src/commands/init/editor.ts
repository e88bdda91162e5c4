// What `init` says about the schema for editors.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { folderOf, isFinding, type Tree } from '../../source/tree.js';
import { decoded } from '../../text/bytes.js';
import { groupBy } from '../../text/collections.js';
import { someNames } from '../../text/words.js';
import { editorHint } from './templates.js';

export const SCHEMA_FILE = '.github/rulegate.schema.json';
const MOST_SCHEMA_BYTES = 128 * 2 ** 20;

export function schemaFrom(folder: string): string {
  return posix.relative(`/${folder}`, `/${SCHEMA_FILE}`);
}

/** An editor resolves the line from the file that holds it, so there is one for each depth. */
export function hintSteps(ruleFiles: readonly string[]): string[] {
  const byHint = groupBy(new Set(ruleFiles.map(folderOf)), schemaFrom);
  const lines = [...byHint].map(([schema, folders], index) => {
    const names = someNames(
      folders.map((folder) => folder || '.'),
      3,
    );
    return `${index === 0 ? 'For completion, start each' : 'And each'} file directly in ${names} with this line:\n${editorHint(schema)}`;
  });
  return lines.length > 0 ? [lines.join('\n')] : [];
}

/** Whether the schema is there and says something else than `current`. How it is formatted does not count. */
export function isStale(tree: Tree, current: string): boolean {
  const bytes = tree.open(SCHEMA_FILE, MOST_SCHEMA_BYTES);
  if (isFinding(bytes)) return bytes.code === 'limit/file-size';
  try {
    return !isDeepStrictEqual(JSON.parse(decoded(bytes) ?? ''), JSON.parse(current));
  } catch {
    return true;
  }
}
