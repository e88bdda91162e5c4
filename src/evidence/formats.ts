import baselineRun from '#validators/baseline-run.quick';
import baselineScorecard from '#validators/baseline-scorecard.quick';
import chaosScorecard from '#validators/chaos-scorecard.quick';
import loadSummary from '#validators/load-summary.quick';
import runMetadata from '#validators/run-metadata.quick';
import screenshotManifest from '#validators/screenshot-manifest.quick';
import { isObject } from '../json-schema/pointer.js';
import { checkManifest } from './checks/manifest.js';
import { checkMetadata } from './checks/metadata.js';
import { checkScorecard } from './checks/scorecard.js';
import { checkBaselineRun, checkBaselineWindow, checkChaosWindow } from './checks/windows.js';
import type { Fault } from './fault.js';
import { CARD_PATHS } from './profile.js';
import type { Recognised } from './recognise.js';
import type * as records from './records.js';

interface Reader {
  /** True only of a well-shaped value. For any other, `checkShape` decides and says why. */
  readonly passes: (value: never, namespaces: records.Namespaces) => boolean;
  /** The checks beyond shape, for a well-shaped value. */
  readonly check: (value: never, namespaces: records.Namespaces) => { faults: Fault[]; facts: records.Facts };
}

export const READERS: Readonly<Record<records.Format, Reader>> = {
  'run-metadata': {
    passes: (metadata: records.RunMetadata, namespaces) =>
      runMetadata(metadata) && namespaces.get(metadata.scenario) === metadata.namespace,
    check: (metadata: records.RunMetadata, namespaces) => ({
      faults: checkMetadata(metadata, namespaces),
      facts: { metadata },
    }),
  },
  'chaos-scorecard': {
    passes: (value) => chaosScorecard(value),
    check(card: records.ChaosScorecard) {
      const { experiment, verdict, generated_at, release } = card;
      const faults = checkScorecard(card, experiment).concat(checkChaosWindow(card));
      return { faults, facts: { card: { experiment, verdict, generated_at, release } } };
    },
  },
  'baseline-scorecard': {
    passes: (value) => baselineScorecard(value),
    check: (card: records.BaselineScorecard) => ({
      faults: checkScorecard(card, 'baseline').concat(checkBaselineWindow(card)),
      facts: {},
    }),
  },
  'baseline-run': {
    passes: (value) => baselineRun(value),
    check: (run: records.BaselineRun) => ({ faults: checkBaselineRun(run), facts: { summaryFile: run.summary_file } }),
  },
  'load-summary': {
    passes: (value) => loadSummary(value),
    check: (summary: { traffic_mode: string }) => ({ faults: [], facts: { trafficMode: summary.traffic_mode } }),
  },
  'screenshot-manifest': {
    passes: (value) => screenshotManifest(value),
    check: (manifest: records.Manifest) => ({
      faults: checkManifest(manifest),
      facts: { captures: manifest.captures },
    }),
  },
};

const CARDS = [...CARD_PATHS.keys()];

/** The files that a record is compared with, relative to its folder, as far as a faulty one still says. */
export function tiesOf(format: Recognised, value: unknown): string[] {
  if (format === 'chaos-scorecard') return [];
  const { evidence, captures, summary_file: summary } = isObject(value) ? value : ({} as Record<string, unknown>);
  if (format === 'run-metadata') {
    const files = isObject(evidence) ? evidence.files : undefined;
    return CARDS.filter((path) => !Array.isArray(files) || files.includes(path));
  }
  const images = format === 'screenshot-manifest' && Array.isArray(captures) ? captures.filter(isObject) : [];
  const named = format === 'baseline-run' ? [summary] : images.map(({ file }) => file);
  return named.filter((path) => typeof path === 'string');
}
