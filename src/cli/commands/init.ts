import fs from 'node:fs';
import path from 'node:path';
import { type PlannedFile, planInit } from '../../commands/init/plan.js';
import { isAbsent } from '../../settings/settings.js';
import { UsageError } from '../../settings/usage.js';
import { isFinding, type Tree } from '../../source/tree.js';
import { treeAround } from '../../source/typed.js';
import { reasonOf, inBackticks, visible } from '../../text/words.js';
import type { ExitCode } from '../command-table.js';
import { say } from '../terminal.js';

export async function run(): Promise<ExitCode> {
  const tree = treeAround('.');
  const { found, files, steps } = await planInit(tree);
  for (const file of files) checkFolder(tree, path.posix.dirname(file.path));

  if (tree.root !== fs.realpathSync.native('.')) await say(`In the repository at ${visible(tree.root)}:`);
  await say(...found);
  const width = Math.max(...files.map((file) => file.path.length));
  for (const file of files) {
    await say(`${created(tree, file) ? 'Wrote' : 'Kept '} ${visible(file.path).padEnd(width)}  ${file.purpose}`);
  }
  await say('', 'Next:', ...steps.map((step, index) => `  ${index + 1}. ${step.replaceAll('\n', '\n     ')}`));
  return 0;
}

/** Nothing is written through a link that leaves the repository. */
function checkFolder(tree: Tree, folder: string): void {
  const found = tree.locate(folder);
  if (isFinding(found) && !isAbsent(tree, folder)) throw new UsageError(`Nothing was written: ${found.message}`);
}

function created(tree: Tree, { path: file, text }: PlannedFile): boolean {
  const target = path.join(tree.root, file);
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    if (fs.lstatSync(target, { throwIfNoEntry: false })) return false;
    fs.writeFileSync(target, text, { flag: 'wx' });
    return true;
  } catch (error) {
    throw new Error(`${inBackticks(file)} cannot be written: ${reasonOf(error)}`, { cause: error });
  }
}
