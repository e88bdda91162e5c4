import { expect, test } from 'vitest';
import { codes, project } from '../../support/project.js';
import { errorsOf, passes, TOOL_ID, toolRule } from '../../support/sigma.js';

const HIT = JSON.stringify({ Image: 'C:\\tool.exe', Computer: 'lab' });
const MISS = JSON.stringify({ Image: 'C:\\other.exe' });
const sampled = (entry, files) =>
  project({
    'rules/windows/tool.yml': toolRule('regression_tests_path: data/info.yml\n'),
    'data/info.yml': `rule_metadata: [{ id: ${TOOL_ID} }]\nregression_tests_info:\n  - { name: run, ${entry} }\n`,
    ...files,
  });
const JSON_ENTRY = 'type: json, path: data/run.json';

test.each([
  ['lines', `${MISS}\n${HIT}\n`],
  ['objects in a row', `${MISS}${HIT}`],
  ['an array', `[${MISS},\r\n${HIT}]`],
  ['UTF-16', Buffer.from(`\ufeff${HIT}`, 'utf16le')],
])('a sample saved as %s is a case', async (_, text) => {
  expect(passes(await sampled(JSON_ENTRY, { 'data/run.json': text }).gate())).toEqual([['run', true]]);
});

test("too few matches fail on the rule's own line", async () => {
  const report = await sampled(`${JSON_ENTRY}, match_count: 2`, { 'data/run.json': `${HIT}\n${MISS}` }).gate();
  expect(errorsOf(report)).toMatchObject([{ file: 'rules/windows/tool.yml', line: 10, case: 'run' }]);
});

test('an .evtx file is read through its twin, and is no case without one', async () => {
  const twin = JSON.stringify({ Event: { System: { EventID: 1 }, EventData: JSON.parse(HIT) } });
  const tree = sampled('type: evtx, path: data/run.evtx', { 'data/run.json': twin });
  expect(passes(await tree.gate())).toEqual([['run', true]]);
  const report = await tree.write({ 'data/run.json': null }).gate();
  expect(codes(report)).toContain('quiet/sample-not-run');
  expect(report.rules.untested).toHaveLength(1);
});

test('a pipeline maps field names, and any other kind is refused by name', async () => {
  const tree = sampled(`${JSON_ENTRY}, pipelines: [map.yml]`, {
    'data/run.json': JSON.stringify({ process: { executable: 'C:\\tool.exe' } }),
    'data/map.yml': 'transformations:\n  - { type: field_name_mapping, mapping: { Image: process.executable } }\n',
  });
  expect(passes(await tree.gate())).toEqual([['run', true]]);
  tree.write({ 'data/map.yml': 'transformations:\n  - { type: drop_detection_item }\n' });
  expect(errorsOf(await tree.gate())[0].message).toContain('drop_detection_item');
});

test("an entry's filter applies", async () => {
  const filter =
    'title: Lab\nlogsource: { product: windows }\nfilter: { rules: [tool], lab: { Computer: lab }, condition: not lab }\n';
  const tree = sampled(`${JSON_ENTRY}, filters: [lab.yml]`, { 'data/run.json': HIT, 'data/lab.yml': filter });
  expect(passes(await tree.gate())).toEqual([['run', false]]);
});

test.each([
  ['is missing', null],
  ['is empty', ''],
  ['is cut short', HIT.slice(0, -3)],
  ['is an LFS pointer', 'version https://git-lfs.github.com/spec/v1\n'],
  ['leads out of the repository', { link: process.execPath }],
])('a sample that %s is an error', async (_, content) => {
  const report = await sampled(JSON_ENTRY, { 'data/run.json': content }).commit().gate();
  expect(errorsOf(report)).toMatchObject([{ file: 'rules/windows/tool.yml', line: 10 }]);
});

test('the comparison notices a changed sample', async () => {
  const tree = sampled(JSON_ENTRY, { 'data/run.json': HIT }).commit();
  const report = await tree.write({ 'data/run.json': HIT.replace('lab', 'desk') }).gate({ base: 'main' });
  expect(report.rules.comparison.cases).toMatchObject([{ rule: TOOL_ID, edited: ['run'] }]);
});
