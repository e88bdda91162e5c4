import fs from 'node:fs';
import path from 'node:path';
import { project, ROOT } from '../support/project.js';

const EXAMPLES = path.join(ROOT, 'examples/evidence');

export const RUN = 'runs/20260314-gate';
export const META = `${RUN}/run-metadata.json`;
export const POSTGRES = `${RUN}/scorecards/postgres-pod-failure.json`;
export const REDIS = `${RUN}/scorecards/redis-pod-failure.json`;
export const SIGNER = `${RUN}/scorecards/signer-pod-failure.json`;
export const SMOKE = 'runs/20260314-smoke/run-metadata.json';
export const BASELINE = 'baseline/scorecard.json';
export const LOAD = 'baseline/baseline-manual-20260314090000-run.json';
export const SUMMARY = 'baseline/baseline-manual-20260314090000-summary.json';
export const MANIFEST = 'screenshots/manifest.json';
export const IMAGE = 'screenshots/assets/01-gate.png';
export const COMPANION = 'screenshots/assets/01b-gate-detail.png';
export const RECORDS = [META, POSTGRES, REDIS, SIGNER, SMOKE, BASELINE, LOAD, SUMMARY, MANIFEST];
export const SETTINGS = '.github/rulegate.yml';

export const sample = (file) => fs.readFileSync(path.join(EXAMPLES, file));
export const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** A sample's text with the values at some pointers replaced. `undefined` removes one. */
export function edited(file, changes = {}) {
  const record = JSON.parse(sample(file).toString());
  for (const [pointer, value] of Object.entries(changes)) {
    const steps = pointer.split('/').slice(1);
    const last = steps.pop();
    const parent = steps.reduce((at, step) => at[step], record);
    if (value === undefined && Array.isArray(parent)) parent.splice(Number(last), 1);
    else parent[last] = value;
  }
  return json(record);
}

/** A project with a sound record of each format, and then `files`. */
export function evidence(files = {}) {
  const samples = Object.fromEntries([...RECORDS, IMAGE, COMPANION].map((file) => [file, sample(file)]));
  return project({ ...samples, [SETTINGS]: 'evidence:\n  paths: [.]\n', ...files });
}

/** Each finding as `level code file#pointer`, less the family `evidence/`. */
export const brief = (report) =>
  report.findings.map(({ level, code, file = '', pointer }) =>
    `${level} ${code.replace('evidence/', '')} ${file}${pointer === undefined ? '' : `#${pointer}`}`.trim(),
  );

export const checked = (report) => report.evidence.files.map(({ file }) => file).sort();
