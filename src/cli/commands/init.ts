import fs from 'node:fs';
import path from 'node:path';
import { type PlannedFile, planInit } from '../../commands/init/plan.js';
import { isAbsent } from '../../settings/settings.js';
import { UsageError } from '../../settings/usage.js';
import { isFinding, type Tree } from '../../source/tree.js';
import { treeAround } from '../../source/typed.js';
import { writeTree } from '../../source/write.js';
import { reasonOf, visible } from '../../text/words.js';
import type { Call } from '../call.js';
import type { ExitCode } from '../command-table.js';
import { say } from '../terminal.js';

export async function run(call: Call): Promise<ExitCode> {
  const tree = treeAround('.');
  const { found, files, steps } = await planInit(tree, call.values.language);
  for (const file of files) checkFolder(tree, path.posix.dirname(file.path));

  if (tree.root !== fs.realpathSync.native('.')) await say(`In the repository at ${visible(tree.root)}:`);
  await say(...found);
  const written = create(tree, files);
  const width = Math.max(...files.map((file) => file.path.length));
  for (const file of files) {
    await say(`${written.includes(file) ? 'Wrote' : 'Kept '} ${visible(file.path).padEnd(width)}  ${file.purpose}`);
  }
  await say('', 'Next:', ...steps.map((step, index) => `  ${index + 1}. ${step.replaceAll('\n', '\n     ')}`));
  return 0;
}

/** Nothing is written through a link that leaves the repository. */
function checkFolder(tree: Tree, folder: string): void {
  const found = tree.locate(folder);
  if (isFinding(found) && !isAbsent(tree, folder)) throw new UsageError(`Nothing was written: ${found.message}`);
}

/** Writes the files that are absent: all of them, or on a full disk none. */
function create(tree: Tree, files: readonly PlannedFile[]): PlannedFile[] {
  try {
    const absent = files.filter((file) => !fs.lstatSync(path.join(tree.root, file.path), { throwIfNoEntry: false }));
    if (absent.length > 0)
      writeTree(
        tree.root,
        absent.map((file) => [file.path, file.text] as const),
      );
    return absent;
  } catch (error) {
    throw new Error(`the files cannot be written: ${reasonOf(error)}`, { cause: error });
  }
}
