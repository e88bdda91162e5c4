import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { github } from './support/github.js';
import { loginFile } from '../support/rules.js';

const record = (score) => `{\n  "name": "load",\n  "score": ${JSON.stringify(score)}\n}\n`;
const FILES = {
  '.github/rulegate.yml': 'mutation: off\nevidence:\n  schemas:\n    "reports/*.json": schemas/report.json\n',
  'schemas/report.json': JSON.stringify({ type: 'object', properties: { score: { $ref: '../common/score.json' } } }),
  'common/score.json': JSON.stringify({ type: 'integer' }),
  'reports/old.json': record('high'),
  'reports/good.json': record(1),
  'assets/unrelated.bin': randomBytes(2 ** 20),
};
const annotated = (hub) => hub.api.runs.at(-1).annotations.map((note) => `${note.path}:${note.start_line}`);

test('a pull request answers for its own records, and a schedule for all', async () => {
  const hub = await github(FILES);
  const unrelated = hub.pullRequest({ 'notes.txt': 'x' }, { 'reports/theirs.json': record(2) });
  expect((await hub.run(unrelated)).outputs).toMatchObject({ verdict: 'pass', 'evidence-files': '0' });

  const everything = await hub.run(unrelated, { inputs: { 'evidence-scope': 'all' } });
  expect([everything.outputs['evidence-files'], annotated(hub)]).toEqual(['3', ['reports/old.json:3']]);

  const faulty = await hub.run(hub.pullRequest({ 'reports/good.json': record('low') }));
  expect([faulty.status, annotated(hub)]).toEqual([1, ['reports/good.json:3']]);

  const scheduled = await hub.run(hub.schedule());
  expect([scheduled.status, annotated(hub)]).toEqual([1, ['reports/old.json:3']]);
  expect(hub.git.bytes).toBeLessThan(2 ** 17);
});

test('a change to a file that a schema refers to checks every record', async () => {
  const hub = await github(FILES);
  await hub.run(hub.pullRequest({ 'common/score.json': JSON.stringify({ type: 'string' }) }));
  expect(annotated(hub)).toEqual(['reports/good.json:3']);
});

test('the evidence input leaves the rules on, and takes in records that an earlier step wrote', async () => {
  const hub = await github({ ...FILES, '.gitignore': 'made.json\n', 'rules/a.yml': loginFile() });
  const event = hub.pullRequest({ 'notes.txt': 'x' });
  const workspace = hub.checkout(event.sha).write({ 'reports/made.json': record('none') });
  const run = await hub.run(event, { workspace, inputs: { evidence: 'reports' } });
  expect([run.outputs.cases, annotated(hub)]).toEqual(['1', ['reports/made.json:3']]);
});
