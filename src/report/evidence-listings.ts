import { groupBy } from '../text/collections.js';
import { formatNumber } from '../text/words.js';
import type { Listing } from './listing.js';
import type { EvidenceReport, RunOutcome } from './report.js';

const NO_RUN = '(no run)';
const named = (title: string): Listing['columns'][number] => ({ title, name: true });

export function evidenceListings(evidence: EvidenceReport): Listing[] {
  const { changes = [], newestPasses } = evidence;
  const kindOf = (file: string): string => (/\.json$/i.test(file) ? 'skipped: not a record' : 'other file');
  return [
    {
      title: 'Evidence changed since the base',
      columns: [named('Run'), { title: 'Change' }, named('File'), { title: 'What' }],
      rows: [...groupBy(changes, ({ run }) => run ?? NO_RUN)].flatMap(([run, files]) =>
        files.map(({ change, file, from, format }) => [
          run,
          change,
          from ? `${from} → ${file}` : file,
          format ?? kindOf(file),
        ]),
      ),
    },
    runListing(evidence),
    {
      title: 'Newest recorded pass, by scenario',
      columns: [named('Scenario'), named('Date'), named('Run'), named('Release')],
      rows: Object.entries(evidence.scope === 'all' || evidence.runs.length > 0 ? newestPasses : {}).map(
        ([scenario, pass]) =>
          pass ? [scenario, pass.date, pass.run ?? NO_RUN, releaseOf(pass)] : [scenario, 'none', '', ''],
      ),
    },
  ];
}

function releaseOf({ release }: RunOutcome): string {
  return release.revision.slice(0, 12);
}

function runListing({ files, runs }: EvidenceReport): Listing {
  const byRun = groupBy(files, ({ run }) => run || NO_RUN);
  const recordsOf = (run: string): string =>
    [...groupBy(byRun.get(run) ?? [], ({ format }) => format)]
      .map(([format, { length }]) => `${formatNumber(length)} ${format}`)
      .join(', ');
  const rows: string[][] = [];
  for (const outcome of runs) {
    const { run = NO_RUN, scenario, status, valid, date } = outcome;
    rows.push([run, scenario, valid ? status : `${status} (invalid)`, date, releaseOf(outcome), recordsOf(run)]);
    byRun.delete(run);
  }
  for (const run of byRun.keys()) rows.push([run, '', '', '', '', recordsOf(run)]);
  const columns = [
    named('Run'),
    named('Scenario'),
    { title: 'Status' },
    named('Date'),
    named('Release'),
    { title: 'Records' },
  ];
  return { title: 'Evidence checked, by run', columns, rows, minor: true };
}
