import baselineRun from '#validators/baseline-run';
import baselineScorecard from '#validators/baseline-scorecard';
import chaosScorecard from '#validators/chaos-scorecard';
import loadSummary from '#validators/load-summary';
import runMetadata from '#validators/run-metadata';
import screenshotManifest from '#validators/screenshot-manifest';
import type { ErrorObject, ValidateFunction } from 'ajv';
import { enumErrors, errorsOf, shapeFaults } from '../json-schema/faults.js';
import { isObject } from '../json-schema/pointer.js';
import { asFault, type Fault } from './fault.js';
import { PROFILE } from './profile.js';
import type { Recognised } from './recognise.js';
import type { Format, Namespaces } from './records.js';
import { RECORD_VOICE } from './secrets.js';

const VALIDATORS: Readonly<Record<Format, ValidateFunction>> = {
  'run-metadata': runMetadata,
  'chaos-scorecard': chaosScorecard,
  'baseline-scorecard': baselineScorecard,
  'baseline-run': baselineRun,
  'load-summary': loadSummary,
  'screenshot-manifest': screenshotManifest,
};

/** Where a value breaks the schema of its format. */
export function checkShape(format: Recognised, value: unknown, namespaces: Namespaces): Fault[] {
  const fields = isObject(value) ? value : {};
  const worded = (errors: readonly ErrorObject[]): Fault[] => shapeFaults(RECORD_VOICE, errors).map(asFault);
  if (format === 'unknown') {
    const faults = worded(enumErrors('/schema_version', fields.schema_version, Object.keys(PROFILE.versions)));
    return faults.map((fault) => ({ ...fault, code: 'evidence/unknown-version' }));
  }
  const { errors } = errorsOf(VALIDATORS[format], value);
  if (format !== 'run-metadata') return worded(errors);
  return worded([
    ...errors,
    ...enumErrors('/scenario', fields.scenario, [...namespaces.keys()]),
    ...enumErrors('/namespace', fields.namespace, [...namespaces.values()]),
  ]);
}
