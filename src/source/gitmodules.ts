import { attempt, type Git, records } from './git.js';

/** A submodule as a commit records it. */
export interface Submodule {
  /** From the root of the outermost repository. */
  readonly path: string;
  readonly commit: string;
  /** From `.gitmodules`. */
  readonly name?: string;
  readonly url?: string;
}

/** The entry for `folder` in the `.gitmodules` whose object is `blob`. */
export function declared(git: Git, blob: string, folder: string): Pick<Submodule, 'name' | 'url'> {
  const settings = attempt(() => records(git(['config', '--no-includes', '-z', '--list', '--blob', blob]))) ?? [];
  const name = settings.map((line) => /^submodule\.(.*)\.path\n(.*)$/.exec(line)).find((m) => m?.[2] === folder)?.[1];
  const key = `submodule.${name}.url\n`;
  return { name, url: settings.find((line) => line.startsWith(key))?.slice(key.length) };
}
