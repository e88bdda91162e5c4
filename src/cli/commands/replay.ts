import fs from 'node:fs';
import { type ReplayOptions, runReplay } from '../../commands/replay.js';
import type { Report } from '../../report/report.js';
import type { GateRequest } from '../../settings/request.js';
import { UsageError } from '../../settings/usage.js';
import { typedInput } from '../../source/typed.js';
import { counted } from '../../text/words.js';
import type { Call } from '../call.js';
import type { ExitCode } from '../command-table.js';
import { deliver, deliveryOf } from '../deliver.js';
import { Output } from '../output.js';
import { ProgressLine } from '../progress.js';
import { requestOf } from '../request.js';

const DETECTION = /^\{"rule":".*"severity":".*"record":\d+,/;
/** Detections are written in pieces of about this length. */
const PIECE = 2 ** 16;

export async function run(call: Call): Promise<ExitCode> {
  const { values, lists, paths } = call;
  const delivery = deliveryOf(call);
  if (values.detections === '-' || (values.detections && values.detections === values.output))
    throw new UsageError('`--detections` needs a file of its own, apart from the report.');
  const detections =
    values.detections === undefined
      ? undefined
      : new Output('--detections', values.detections, (start) => DETECTION.test(start));

  const piped = [...new Set(paths.filter(isPiped))];
  const asked = requestOf({ ...call, paths: lists.rules ?? [] }, 'rules');
  const files = paths.filter((path) => !piped.includes(path)).map((path) => typedInput(asked.tree, '.', path));
  const request: GateRequest = {
    ...asked,
    overrides: {
      ...asked.overrides,
      logsource: lists.logsource?.join(),
      ...(paths.length > 0 && { recordings: files, benign: [] }),
    },
  };

  const line = new ProgressLine();
  const options: ReplayOptions = {
    suggest: call.switches.has('suggest'),
    streams: piped.map((name) => ({ name, open: () => (name === '-' ? process.stdin : fs.createReadStream(name)) })),
    onProgress: (events, share) =>
      line.draw(`Replaying… ${share === undefined ? '' : `${Math.floor(100 * share)}%, `}${counted(events, 'event')}`),
  };
  const writing = async (write: (piece: string) => void): Promise<Report> => {
    let piece = '';
    const gather = (text: string): void => {
      if ((piece += text).length < PIECE) return;
      write(piece);
      piece = '';
    };
    const report = await runReplay(request, { ...options, write: gather });
    write(piece);
    return report;
  };
  const report = await (detections?.stream(writing, request.tree) ?? runReplay(request, options)).finally(() =>
    line.clear(),
  );
  return deliver(report, delivery, request.tree);
}

/** Standard input, or a pipe such as `<(zstdcat events.zst)`. */
function isPiped(path: string): boolean {
  if (path === '-' || path === '/dev/stdin') return true;
  return fs.existsSync(path) && fs.statSync(path).isFIFO();
}
