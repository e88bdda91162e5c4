import baselineRun from '../../../schemas/baseline-run.schema.json' with { type: 'json' };
import baselineScorecard from '../../../schemas/baseline-scorecard.schema.json' with { type: 'json' };
import chaosScorecard from '../../../schemas/chaos-scorecard.schema.json' with { type: 'json' };
import loadSummary from '../../../schemas/load-summary.schema.json' with { type: 'json' };
import runMetadata from '../../../schemas/run-metadata.schema.json' with { type: 'json' };
import manifest from '../../../schemas/screenshot-manifest.schema.json' with { type: 'json' };
import { isObject } from '../../text/collections.js';
import { nearest } from '../../text/nearest.js';
import { error, type Fault } from '../fault.js';
import type { Json } from '../json/parse.js';
import { LFS_POINTER } from '../../text/lfs.js';
import { PROFILE } from '../profile.js';
import { keysIn } from '../run/former.js';

const REQUIRED = Object.entries({
  'run-metadata': runMetadata,
  'chaos-scorecard': chaosScorecard,
  'baseline-scorecard': baselineScorecard,
  'baseline-run': baselineRun,
  'load-summary': loadSummary,
  'screenshot-manifest': manifest,
}).map(([format, { required }]) => ({ format, keys: required.filter((key) => key !== 'schema_version') }));

/** A file with this share of a format's required keys was meant to be of that format. */
const ENOUGH = 0.75;

/** The error for a new file that no format recognises, if it was meant as a record. */
export function nearlyARecord({ text, value }: Json): Fault | undefined {
  const fault = (what: string, pointer = ''): Fault =>
    error('evidence/nearly-a-record', pointer, `${what} If it is no evidence, list it under \`evidence.exclude\`.`);
  if (text.trim() === '') return fault('This new file is empty. Write the record again.');
  if (LFS_POINTER.test(text)) return fault('This new file is a Git LFS pointer. Commit the record itself.');
  if (value === undefined) {
    const written = keysIn(text);
    const meant = REQUIRED.find(
      ({ keys }) => keys.filter((key) => written.has(`"${key}`)).length >= ENOUGH * keys.length,
    );
    return (
      meant &&
      fault(`This new file is nearly a \`${meant.format}\` record, but is not valid JSON. Write the record again.`)
    );
  }
  const record: unknown = Array.isArray(value) ? value[0] : value;
  if (!isObject(record)) return undefined;

  const { schema_version: written } = record;
  const shares = REQUIRED.map(({ keys }) => keys.filter((key) => key in record).length / keys.length);
  const best = Math.max(...shares);
  const versions = new Map(Object.entries(PROFILE.versions));
  const { versionPrefix: prefix } = PROFILE;
  const misspelt =
    typeof written === 'string' && nearest(written.slice(0, prefix.length), [prefix])
      ? nearest(written, versions.keys())
      : undefined;
  const format = best >= ENOUGH ? REQUIRED[shares.indexOf(best)]?.format : misspelt && versions.get(misspelt);
  if (!format) return undefined;

  const nearly = `This new file is nearly a \`${format}\` record, but is not recognised, so nothing in it was checked.`;
  if (record !== value) return fault(`${nearly} Give each record a file of its own, with no list around it.`);
  const [version] = [...versions].find(([, each]) => each === format) ?? [];
  if (version)
    return fault(`${nearly} Set \`schema_version\` to \`${version}\`.`, written === undefined ? '' : '/schema_version');
  const missing = REQUIRED[shares.indexOf(best)]?.keys.filter((key) => !(key in record)) ?? [];
  return fault(`${nearly} It lacks \`${missing.join('`, `')}\`.`);
}
