import { setTimeout } from 'node:timers/promises';
import { UsageError } from '../../settings/usage.js';
import { escapeForLog } from '../../report/escape.js';
import { renderPretty } from '../../report/pretty.js';
import type { Report } from '../../report/report.js';
import type { Tree } from '../../source/tree.js';
import { treeAround } from '../../source/typed.js';
import type { ExitCode } from '../command-table.js';
import { type Delivery, exitCodeOf, rendered } from '../deliver.js';
import { print, screen } from '../terminal.js';
import { CLEAR, fitted } from './screen.js';
import { type DiskChange, WatchedStore } from './watched-store.js';

/** Long enough for the several file events of one save to arrive together. */
const SETTLE_MS = 5;

interface View {
  readonly text: string;
  readonly exitCode: ExitCode;
}

/** Checks again after every change to what the last check read, until interrupted or nobody reads the output. */
export async function watch(check: (tree: Tree) => Promise<Report>, delivery: Delivery): Promise<ExitCode> {
  const pending = new Set<DiskChange | 'closed'>();
  let wake = (): void => {};
  const note = (change: DiskChange | 'closed'): void => {
    pending.add(change);
    wake();
  };
  const store = new WatchedStore(treeAround('.').root, note);
  const readable = delivery.output !== undefined || delivery.format === 'pretty';
  const onScreen = readable && process.stdout.isTTY && process.env.TERM !== 'dumb';

  let written: string | undefined;
  const look = async (): Promise<View> => {
    const tree = treeAround(store.root, () => store);
    const report = await check(tree);
    if (delivery.output !== undefined) {
      // The file may lie in a watched folder, where writing it every time would never let the watch rest.
      const output = rendered(report, delivery.format);
      if (output !== written) await delivery.output.write(output, tree);
      written = output;
    }
    const text = readable ? renderPretty(report, screen()) : rendered(report, delivery.format);
    return { text, exitCode: exitCodeOf(report) };
  };
  const show = ({ text }: View): Promise<void> => {
    const status = `Watching for changes; last checked at ${new Date().toTimeString().slice(0, 8)}. Ctrl-C ends.`;
    if (!onScreen) return print(readable ? `${text}${status}\n\n` : text);
    return print(
      CLEAR + fitted(text, status, { rows: process.stdout.rows || 24, columns: process.stdout.columns || 80 }),
    );
  };

  process.stdout.on('error', () => note('closed'));
  process.stdout.on('resize', () => note('content'));
  try {
    let view = await look();
    await show(view);
    for (;;) {
      if (pending.size === 0) await new Promise<void>((resolve) => (wake = resolve));
      await setTimeout(SETTLE_MS);
      if (pending.has('closed')) return view.exitCode;
      const saved = pending.has('content');
      pending.clear();
      const before = view;
      view = await look().catch(wrongSettings);
      // An editor's swap files come and go in a listing without changing anything.
      if (saved || view.text !== before.text) await show(view);
    }
  } finally {
    store.close();
  }
}

/** Settings that go wrong during a watch are probably still being typed. */
function wrongSettings(error: unknown): View {
  if (!(error instanceof UsageError)) throw error;
  return {
    text: `${error.message.split('\n').map(escapeForLog).join('\n')}\n\nFailed: nothing was checked\n`,
    exitCode: 1,
  };
}
