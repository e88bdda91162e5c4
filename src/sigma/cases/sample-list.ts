// SigmaHQ's `info.yml`, which lists the recorded samples of one rule.
import { posix } from 'node:path';
import type { Finding } from '../../report/finding.js';
import { among, filled } from '../../rules/read/constraints.js';
import { entriesOf, Keys } from '../../rules/read/keys.js';
import { memoised } from '../../text/collections.js';
import { nearest } from '../../text/nearest.js';
import type { SourceText } from '../../text/source-text.js';
import { inBackticks } from '../../text/words.js';
import { entryOf, itemsOf } from '../../yaml/node.js';
import { sideDocument } from '../side-document.js';

export interface SampleEntry {
  readonly name: string;
  /** As written. */
  readonly path: string;
  readonly isEvtx: boolean;
  /** How many events must match. */
  readonly least: number;
  /** `least` was written, so more matches are worth a warning. */
  readonly counted: boolean;
  readonly pipelines: readonly string[];
  readonly filters: readonly string[];
}

export interface SampleList {
  readonly entries: readonly SampleEntry[];
  /** The ids of the rules that it says it is for. */
  readonly ids: readonly string[];
  readonly faults: readonly Finding[];
}

const TYPE = among(['evtx', 'json', 'ndjson', 'jsonl']);
const OPTIONAL_KEYS = ['match_count', 'pipelines', 'filters'];

export const sampleListIn = memoised(readSampleList);

function readSampleList(source: SourceText): SampleList {
  const { reader, root } = sideDocument(source, 'A list of samples');
  const items = root?.list('regression_tests_info');
  if (items?.length === 0)
    root?.refuse('regression_tests_info', 'lists no sample. Add one, or delete `regression_tests_path` from the rule.');
  const entries = (items ?? []).flatMap((node, index): SampleEntry[] => {
    const [before, part] = [reader.refusals, `regression_tests_info[${index}]`];
    const pairs = entriesOf(reader, node, part, 'A sample');
    if (!pairs) return [];
    const keys = new Keys(reader, pairs, node.at, part);
    for (const { key } of pairs) {
      const meant = nearest(key, OPTIONAL_KEYS);
      if (meant && !keys.entry(meant))
        keys.refuse(key, `is no key of a sample. Did you mean ${inBackticks(meant)}?`, 'refused/unknown-key');
    }
    const [type, path = ''] = [keys.text('type', TYPE), keys.text('path', filled)];
    const counted = keys.get('match_count') !== undefined;
    const least = counted ? Number(keys.whole('match_count')) : 1;
    if (least < 0) keys.refuse('match_count', 'must be 0 or more.');
    const [pipelines, filters] = [keys.texts('pipelines', Infinity, filled), keys.texts('filters', Infinity, filled)];
    const label = keys.get('name');
    const name = (label?.kind === 'scalar' && label.text.trim()) || posix.basename(path);
    return reader.refusals > before
      ? []
      : [{ name, path, isEvtx: type === 'evtx', least, counted, pipelines, filters }];
  });
  const ids = itemsOf(root?.get('rule_metadata')).map((item) => entryOf(item, 'id')?.value);
  return { entries, ids: ids.flatMap((id) => (id?.kind === 'scalar' ? id.text : [])), faults: reader.findings };
}
