import fs from 'node:fs';
import path from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import profile from '../../schemas/evidence-profile.json' with { type: 'json' };
import { commandsIn } from '../support/commands.js';
import { ROOT } from '../support/project.js';
import { BASELINE, edited, LOAD, MANIFEST, META, REDIS, sample, SUMMARY } from './samples.js';

const SAMPLES = {
  'run-metadata': META,
  'chaos-scorecard': REDIS,
  'baseline-scorecard': BASELINE,
  'baseline-run': LOAD,
  'load-summary': SUMMARY,
  'screenshot-manifest': MANIFEST,
};
const FORMATS = Object.keys(SAMPLES);
const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const schemaOf = (format) => JSON.parse(read(`schemas/${format}.schema.json`));
const accepts = (format, text) => new Ajv2020({ strict: true }).validate(schemaOf(format), JSON.parse(text));

test.each(FORMATS)('the %s schema stands alone, and accepts only its own format', (format) => {
  expect(FORMATS.filter((other) => accepts(format, sample(SAMPLES[other])))).toEqual([format]);
});

test('the published metadata schema holds the default namespaces', () => {
  const { namespaces } = profile;
  expect(schemaOf('run-metadata').properties.scenario.enum).toEqual(Object.keys(namespaces));
  for (const [scenario, home] of Object.entries(namespaces)) {
    const fits = (namespace) =>
      accepts('run-metadata', edited(META, { '/scenario': scenario, '/namespace': namespace }));
    expect([...new Set(Object.values(namespaces))].filter(fits)).toEqual([home]);
  }
});

test('the schemas agree with the profile and with each other', () => {
  for (const [version, format] of Object.entries(profile.versions)) {
    expect(schemaOf(format).properties.schema_version.const).toBe(version);
  }
  const { properties, $defs } = schemaOf('chaos-scorecard');
  expect(properties.experiment.enum).toEqual(profile.experiments);
  expect(Object.keys(profile.cards)).toEqual([...profile.experiments, 'baseline']);
  expect(new Set(Object.values(profile.cards).flatMap((card) => card.telemetry))).toEqual(
    new Set(Object.keys(profile.telemetry)),
  );
  expect(schemaOf('baseline-scorecard').$defs).toEqual($defs);
  for (const format of FORMATS.filter((each) => each !== 'load-summary'))
    expect(schemaOf(format).$defs.time).toEqual($defs.time);
});

test('the examples pass under their own settings, and show every format', async () => {
  const report = await commandsIn(ROOT).gate({ config: 'examples/evidence/rulegate.yml' });
  expect(report.findings).toEqual([]);
  expect(report.evidence.files.map(({ format }) => format)).toEqual(expect.arrayContaining(FORMATS));
});
