// What a replay reads besides the rules: the recordings, and the pipelines that name their fields.
import type { Finding } from '../../report/finding.js';
import type { Language } from '../../rules/language.js';
import type { ShapeOptions } from '../../rules/replay/shapes/shape.js';
import type { Run } from '../../settings/request.js';
import { MOST_SETTINGS_BYTES } from '../../settings/settings.js';
import { UsageError } from '../../settings/usage.js';
import { findFiles } from '../../source/find.js';
import { type Entry, isFinding, type Tree } from '../../source/tree.js';
import { groupBy } from '../../text/collections.js';
import { SourceText } from '../../text/source-text.js';
import { inBackticks } from '../../text/words.js';

const RECORDING_NAME = /\.(json|jsonl|ndjson|log)(\.\d+)?(\.gz)?$/i;
/** Logs, or archives of them, in a form that is not read. */
const OTHER_LOG = /\.(evtx|csv|tsv|xml|parquet|zip|gz|tgz|tar|7z|zst|bz2|xz)$/i;

function isRecordingName(path: string): boolean {
  return RECORDING_NAME.test(path) || OTHER_LOG.test(path);
}

export interface FoundRecordings {
  readonly files: readonly Entry[];
  readonly findings: readonly Finding[];
}

/** A log in another form counts too, so that it is refused with the reason and not passed over. */
export async function findRecordings(tree: Tree, paths: readonly string[]): Promise<FoundRecordings> {
  const files: Entry[] = [];
  const findings: Finding[] = [];
  for (const path of paths) {
    const found = await findFiles(tree, { paths: [path], wanted: isRecordingName, skip: ['.github'] });
    const faults = found.problems.concat(found.refused);
    for (const file of found.files) files.push(file);
    for (const fault of faults) findings.push(fault);
    if (found.files.length + faults.length > 0) continue;
    const message = `${inBackticks(path || '.')} holds no recording. A file there counts if its name ends in \`.json\`, \`.jsonl\`, \`.ndjson\` or \`.log\`, with or without \`.gz\`.`;
    findings.push({ level: 'error', code: 'replay/no-events', message });
  }
  return { files, findings };
}

/** All that the settings name, each file once. `benign` holds the paths of those that are. */
export async function recordingsOf({
  tree,
  recordingTree = tree,
  settings,
}: Run): Promise<FoundRecordings & { readonly benign: ReadonlySet<string> }> {
  const benign = await findRecordings(recordingTree, settings.recordings.benign);
  const events = await findRecordings(recordingTree, settings.recordings.events);
  const byRealPath = groupBy(benign.files.concat(events.files), ({ real }) => real);
  return {
    files: [...byRealPath.values()].map(([file]) => file as Entry),
    benign: new Set(benign.files.map(({ path }) => path)),
    findings: benign.findings.concat(events.findings),
  };
}

/** The options, or the errors of pipelines that do not load. Throws a `UsageError` for a setting that is wrong. */
export async function shapeOptionsOf({ tree, settings }: Run, language: Language): Promise<ShapeOptions | Finding[]> {
  const { logsource } = settings.recordings;
  if (logsource === undefined && settings.pipelines.length === 0) return {};
  if (language.name !== 'sigma')
    throw new UsageError(
      'A log source and `pipelines` mean nothing for Seagull, whose contract names every field. Remove them.',
    );
  const { parseLogsource } = await import('../../sigma/replay/logsource.js');
  if (logsource !== undefined && !parseLogsource(logsource)) {
    throw new UsageError(
      `${inBackticks(logsource)} is not a log source. Give its \`product\`, \`category\` or \`service\`, as in \`product=linux,service=auditd\` or \`linux/auditd\`.`,
    );
  }
  const { readPipeline } = await import('../../sigma/pipeline.js');
  const faults: Finding[] = [];
  const pipelines = settings.pipelines.flatMap((path) => {
    const entry = tree.locatePublic(path);
    const bytes = isFinding(entry) ? entry : tree.read(entry, MOST_SETTINGS_BYTES);
    if (isFinding(bytes)) return (faults.push(bytes), []);
    const source = SourceText.of(path, bytes);
    const pipeline = readPipeline(source);
    if (Array.isArray(pipeline)) faults.push(...pipeline);
    return source.text;
  });
  return faults.length > 0 ? faults : { pipelines, logsource };
}
