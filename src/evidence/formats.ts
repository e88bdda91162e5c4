import baselineRun from '#validators/baseline-run';
import baselineScorecard from '#validators/baseline-scorecard';
import chaosScorecard from '#validators/chaos-scorecard';
import loadSummary from '#validators/load-summary';
import runMetadata from '#validators/run-metadata';
import screenshotManifest from '#validators/screenshot-manifest';
import type { ValidateFunction } from 'ajv';
import { enumErrors, errorsOf, shapeFaults } from '../json-schema/faults.js';
import { isObject } from '../text/collections.js';
import { checkPast, checkUtc } from './checks/clock.js';
import { cardFacts } from './checks/indexed.js';
import { checkThresholds } from './checks/load.js';
import { checkManifest } from './checks/manifest.js';
import { checkMetadata } from './checks/metadata.js';
import { checkScorecard } from './checks/scorecard.js';
import { checkBaselineRun, checkBaselineWindow, checkChaosWindow } from './checks/windows.js';
import { asFault, type Fault } from './fault.js';
import { CARD_PATHS, PROFILE } from './profile.js';
import type { Recognised } from './recognise.js';
import type * as records from './records.js';
import { RECORD_STYLE } from './secrets.js';

interface FormatChecks {
  readonly validate: ValidateFunction;
  /** The checks beyond shape, for a well-shaped value. */
  readonly check: (value: never, namespaces: records.Namespaces) => { faults: Fault[]; facts: records.Facts };
}

export const FORMATS: Readonly<Record<records.RecordFormat, FormatChecks>> = {
  'run-metadata': {
    validate: runMetadata,
    check: (run: records.RunMetadata, namespaces) => ({
      faults: checkMetadata(run, namespaces).concat(checkPast({ '/collected_at': run.collected_at })),
      facts: { metadata: run },
    }),
  },
  'chaos-scorecard': {
    validate: chaosScorecard,
    check(card: records.ChaosScorecard) {
      const faults = checkScorecard(card, card.experiment).concat(checkChaosWindow(card), checkCardTimes(card));
      return { faults, facts: { card: cardFacts(card, card.experiment) } };
    },
  },
  'baseline-scorecard': {
    validate: baselineScorecard,
    check: (card: records.BaselineScorecard) => ({
      faults: checkScorecard(card, 'baseline').concat(checkBaselineWindow(card), checkCardTimes(card)),
      facts: { card: cardFacts(card, 'baseline') },
    }),
  },
  'baseline-run': {
    validate: baselineRun,
    check: (run: records.BaselineRun) => ({
      faults: checkBaselineRun(run).concat(
        checkUtc('/observation', run.observation),
        checkPast({
          '/requested_at': run.requested_at,
          '/observation/ended_at': run.observation.ended_at,
          '/cleanup/completed_at': run.cleanup.completed_at,
        }),
      ),
      facts: { summaryFile: run.summary_file },
    }),
  },
  'load-summary': {
    validate: loadSummary,
    check: (summary: records.LoadSummary) => ({
      faults: checkThresholds(summary),
      facts: { trafficMode: summary.traffic_mode },
    }),
  },
  'screenshot-manifest': {
    validate: screenshotManifest,
    check: (manifest: records.Manifest) => ({
      faults: checkManifest(manifest).concat(
        checkPast({
          '/reviewed_at_utc': manifest.reviewed_at_utc,
          ...Object.fromEntries(
            manifest.captures.map((capture, index) => [`/captures/${index}/captured_at_utc`, capture.captured_at_utc]),
          ),
        }),
      ),
      facts: { captures: manifest.captures },
    }),
  },
};

function checkCardTimes({ window, generated_at }: records.ChaosScorecard | records.BaselineScorecard): Fault[] {
  return checkUtc('/window', window).concat(checkPast({ '/generated_at': generated_at }));
}

/** Where a value breaks the schema of its format. */
export function checkShape(format: Recognised, value: unknown, namespaces: records.Namespaces): Fault[] {
  const fields = isObject(value) ? value : {};
  if (format === 'unknown') {
    const errors = enumErrors('/schema_version', fields.schema_version, Object.keys(PROFILE.versions));
    return shapeFaults(RECORD_STYLE, errors).map((fault) => ({ ...asFault(fault), code: 'evidence/unknown-version' }));
  }
  const { errors } = errorsOf(FORMATS[format].validate, value);
  if (format === 'run-metadata') {
    errors.push(
      ...enumErrors('/scenario', fields.scenario, [...namespaces.keys()]),
      ...enumErrors('/namespace', fields.namespace, [...namespaces.values()]),
    );
  }
  return errors.length === 0 ? [] : shapeFaults(RECORD_STYLE, errors).map(asFault);
}

const CARDS = [...CARD_PATHS.keys()];

/** The files that a record is compared with, relative to its folder. The record need not be well shaped. */
export function relatedPathsOf(format: Recognised, value: unknown): string[] {
  if (format === 'chaos-scorecard') return [];
  const { evidence, captures, summary_file: summary } = isObject(value) ? value : ({} as Record<string, unknown>);
  if (format === 'run-metadata') {
    const files = isObject(evidence) ? evidence.files : undefined;
    return Array.isArray(files)
      ? files.filter((path): path is string => typeof path === 'string' && /\.json$/i.test(path))
      : CARDS;
  }
  const images = format === 'screenshot-manifest' && Array.isArray(captures) ? captures.filter(isObject) : [];
  const named = format === 'baseline-run' ? [summary] : images.map(({ file }) => file);
  return named.filter((path) => typeof path === 'string');
}
