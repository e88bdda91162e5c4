import fs from 'node:fs';
import path from 'node:path';
import { clipped, reasonOf, visible } from '../text/words.js';
import { mayBeMisread, nameOf } from './names.js';

export class GitError extends Error {}

/** Runs git in one repository and gives its output. Throws a `GitError` when git is missing or fails. */
export type Git = (args: readonly string[], input?: string) => Buffer;

/** In a hook, git sets these for the outer repository. */
export const OTHER_REPOSITORY = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

const TIMEOUT_MS = 300_000;

const LONGEST_MESSAGE = 2000;
const NOT_INSTALLED = 'git is not installed, or is not on the PATH';

let program: string | undefined;

/** Given a bare name, Windows looks first in the working folder, which holds a contributor's files. */
function gitProgram(): string {
  program ??= (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder.replace(/^"(.*)"$/, '$1'), process.platform === 'win32' ? 'git.exe' : 'git'))
    .find((file) => path.isAbsolute(file) && fs.existsSync(file) && fs.statSync(file).isFile());
  if (program === undefined) throw new GitError(NOT_INSTALLED);
  return program;
}

export function gitIn(root: string, env: Readonly<NodeJS.ProcessEnv> = {}): Git {
  return (args, input) => {
    // Loaded on first use: that takes a good part of a short run, and most local runs need no git.
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    const { error, status, stdout, stderr } = spawnSync(gitProgram(), args, {
      cwd: root,
      input,
      env: { ...process.env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', GIT_LITERAL_PATHSPECS: '1', ...env },
      maxBuffer: Infinity,
      timeout: TIMEOUT_MS,
      windowsHide: true,
    });
    if (status === 0) return stdout;
    if ((error as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') throw new GitError(NOT_INSTALLED);
    const said =
      stderr
        ?.toString()
        .trim()
        .replace(/\s*\n\s*/g, ' ') || reasonOf(error ?? `exit ${status}`);
    throw new GitError(`git ${args[0]} failed: ${visible(clipped(said, LONGEST_MESSAGE)).replace(/\.$/, '')}`);
  };
}

/** The records of output that git wrote under `-z`. */
export function records(output: Buffer): string[] {
  const text = output.toString();
  if (!mayBeMisread(text)) return text.split('\0').slice(0, -1);
  return output
    .toString('latin1')
    .split('\0')
    .slice(0, -1)
    .map((record) => nameOf(Buffer.from(record, 'latin1')));
}

/** Output of one line, less its line break. */
export function lineOf(output: Buffer): string {
  return output.toString().trimEnd();
}

/** Gives nothing where git fails. Only for a question to which failure is an answer. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** The environment that gives git these settings, after any it has already, without a file or a command line. */
export function withConfig(settings: readonly (readonly [key: string, value: string])[]): NodeJS.ProcessEnv {
  const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(inherited + settings.length) };
  settings.forEach(([key, value], index) => {
    env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
    env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
  });
  return env;
}
