import baselineRun from '#validators/baseline-run';
import baselineScorecard from '#validators/baseline-scorecard';
import chaosScorecard from '#validators/chaos-scorecard';
import loadSummary from '#validators/load-summary';
import runMetadata from '#validators/run-metadata';
import screenshotManifest from '#validators/screenshot-manifest';
import type { ErrorObject, ValidateFunction } from 'ajv';
import { enumErrors, errorsOf, type ShapeFault, shapeFaults } from '../shape/faults.js';
import { isObject } from '../shape/pointer.js';
import { checkManifest } from './checks/manifest.js';
import { checkMetadata } from './checks/metadata.js';
import { checkScorecard } from './checks/scorecard.js';
import { checkBaselineRun, checkBaselineWindow, checkChaosWindow } from './checks/windows.js';
import type { Fault } from './fault.js';
import { CARD_PATHS, PROFILE } from './profile.js';
import type { Recognised } from './recognise.js';
import type * as records from './records.js';
import { RECORD_VOICE } from './secrets.js';

interface Reader {
  readonly validate: ValidateFunction;
  /** The checks beyond shape, for a value that has passed `validate`. */
  readonly check: (value: never, namespaces: records.Namespaces) => { faults: Fault[]; facts: records.Facts };
}

export const READERS: Readonly<Record<records.Format, Reader>> = {
  'run-metadata': {
    validate: runMetadata,
    check: (metadata: records.RunMetadata, namespaces) => ({
      faults: checkMetadata(metadata, namespaces),
      facts: { metadata },
    }),
  },
  'chaos-scorecard': {
    validate: chaosScorecard,
    check(card: records.ChaosScorecard) {
      const { experiment, verdict, generated_at, release } = card;
      const faults = checkScorecard(card, experiment).concat(checkChaosWindow(card));
      return { faults, facts: { card: { experiment, verdict, generated_at, release } } };
    },
  },
  'baseline-scorecard': {
    validate: baselineScorecard,
    check: (card: records.BaselineScorecard) => ({
      faults: checkScorecard(card, 'baseline').concat(checkBaselineWindow(card)),
      facts: {},
    }),
  },
  'baseline-run': {
    validate: baselineRun,
    check: (run: records.BaselineRun) => ({ faults: checkBaselineRun(run), facts: { summaryFile: run.summary_file } }),
  },
  'load-summary': {
    validate: loadSummary,
    check: (summary: { traffic_mode: string }) => ({ faults: [], facts: { trafficMode: summary.traffic_mode } }),
  },
  'screenshot-manifest': {
    validate: screenshotManifest,
    check: (manifest: records.Manifest) => ({
      faults: checkManifest(manifest),
      facts: { captures: manifest.captures },
    }),
  },
};

export function asFault({ kind, pointer, message }: ShapeFault): Fault {
  return { level: 'error', code: `evidence/${kind}`, pointer, message, atKey: kind === 'unknown-key' };
}

/** Where a value breaks the schema of its format. */
export function checkShape(format: Recognised, value: unknown, namespaces: records.Namespaces): Fault[] {
  const fields = isObject(value) ? value : {};
  const worded = (errors: readonly ErrorObject[]): Fault[] =>
    errors.length === 0 ? [] : shapeFaults(RECORD_VOICE, errors).map(asFault);
  if (format === 'unknown') {
    const faults = worded(enumErrors('/schema_version', fields.schema_version, Object.keys(PROFILE.versions)));
    return faults.map((fault) => ({ ...fault, code: 'evidence/unknown-version' }));
  }
  const { errors } = errorsOf(READERS[format].validate, value);
  if (format !== 'run-metadata') return worded(errors);
  return worded([
    ...errors,
    ...enumErrors('/scenario', fields.scenario, [...namespaces.keys()]),
    ...enumErrors('/namespace', fields.namespace, [...namespaces.values()]),
  ]);
}

/** The files that a record is compared with, relative to its folder, as far as a faulty one still says. */
export function tiesOf(format: Recognised, value: unknown): string[] {
  const { evidence, captures, summary_file: summary } = isObject(value) ? value : ({} as Record<string, unknown>);
  if (format === 'run-metadata') {
    const files = isObject(evidence) ? evidence.files : undefined;
    return [...CARD_PATHS.keys()].filter((path) => !Array.isArray(files) || files.includes(path));
  }
  const images = format === 'screenshot-manifest' && Array.isArray(captures) ? captures.filter(isObject) : [];
  const named = format === 'baseline-run' ? [summary] : images.map(({ file }) => file);
  return named.filter((path) => typeof path === 'string');
}
