import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { LOGIC, rulesOf } from './generate/rules.js';
import { TRAFFIC, withTimeline } from './generate/timelines.js';
import { yamlFiles } from './generate/yaml.js';

test.each([
  ['ordinary', {}],
  ['list', { logic: LOGIC.list(20) }],
  ['nested', { logic: LOGIC.nested(12) }],
])("the benchmark's %s rules pass with no finding", async (_, shape) => {
  const report = await project(yamlFiles(rulesOf(40, shape), 8)).gate();
  expect(report.findings).toEqual([]);
  expect(report.rules.cases).toHaveLength(200);
});

test('exactly the share of cases that was asked for fails', async () => {
  const report = await project(yamlFiles(rulesOf(20, { failing: 0.25 }))).gate();
  expect(report.rules.cases.filter(({ pass }) => !pass)).toHaveLength(25);
});

test('the timelines give the detections that they expect', async () => {
  const files = yamlFiles(Object.values(TRAFFIC).map(withTimeline));
  const report = await project({ ...files, '.github/rulegate.yml': 'timelines: true\n' }).gate();
  expect(report.findings).toEqual([]);
  expect(report.rules.cases).toHaveLength(4);
});
