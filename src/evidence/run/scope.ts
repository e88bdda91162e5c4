import { isDeepStrictEqual } from 'node:util';
import { textOf, MOST_JSON_BYTES } from '../json/parse.js';
import type { Finding } from '../../report/finding.js';
import type { Base } from '../../source/base.js';
import { type Entry, isFinding, type Tree } from '../../source/tree.js';
import type { Run } from '../../settings/request.js';

/** Which files a run reports on: all of them, or those that differ from the base. */
export class Scope {
  readonly all: boolean;
  /** The base, if there is one, was checked under other settings or schemas. */
  readonly reconfigured: boolean;

  constructor(
    private readonly run: Run,
    schemaFiles: ReadonlySet<string>,
  ) {
    const { base, settings, baseSettings, evidenceScope } = run;
    this.reconfigured =
      !base ||
      !isDeepStrictEqual(settings, baseSettings) ||
      [...schemaFiles].some((file) => this.differs(file)) ||
      workflowAddsPath(run, base);
    this.all = this.reconfigured || evidenceScope === 'all';
  }

  covers(path: string, found?: Entry): boolean {
    return this.all || this.differs(path, found);
  }

  /** Whether `--filter` keeps a file. */
  selects(path: string): boolean {
    return this.run.filter === undefined || path.toLowerCase().includes(this.run.filter.toLowerCase());
  }

  /** A path also differs when a link on its way was moved, and when git does not see its file at all. */
  differs(path: string, found?: Entry): boolean {
    const { base, tree } = this.run;
    if (!base || base.changed.has(path)) return true;
    const [now, before] = [found ?? tree.locate(path), base.tree.locate(path)];
    const destination = (end: Entry | Finding): string => (isFinding(end) ? `\0${end.code}` : end.real);
    return destination(now) !== destination(before) || base.changed.has(destination(now));
  }
}

/** The action's `evidence` and `config` inputs are settings too, though they stand in a workflow. */
function workflowAddsPath({ tree, config, overrides }: Run, base: Base): boolean {
  const paths = [...(overrides?.evidence ?? []), ...(config === undefined ? [] : [config])];
  const workflows = [...base.changed].filter((file) => paths.length > 0 && file.startsWith('.github/workflows/'));
  const wordsOf = (side: Tree, file: string): string[] => {
    const bytes = side.open(file, MOST_JSON_BYTES);
    const words = isFinding(bytes) ? [] : textOf(bytes).split(/\n|: /);
    return words.map((word) =>
      word
        .replace(/\s#.*/s, '')
        .trim()
        .replace(/^["']?(\.\/)?|\/?["']?$/g, ''),
    );
  };
  return workflows.some((file) => {
    const [now, before] = [wordsOf(tree, file), wordsOf(base.tree, file)];
    return paths.some((path) => now.includes(path) && !before.includes(path));
  });
}
