import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import { renderPretty } from '../../src/report/pretty.js';
import { github } from '../action/support/github.js';
import { project } from '../support/project.js';
import { fileOf, USER } from '../support/rules.js';

const catalogue = (last) => ({
  'rules/a.yml': fileOf(...Array.from({ length: 299 }, (_, n) => ({ match: { field: USER, equals: `user${n}` } })), {
    revision: last.length,
    match: { field: USER, equals: last },
  }),
});

test('of a large catalogue, the count is given and the touched rule is named first', async () => {
  const report = await project(catalogue('a')).commit().write(catalogue('ab')).gate({ base: 'main' });
  expect(report.rules.untested).toHaveLength(300);
  for (const render of [renderPretty, renderMarkdown])
    expect(render(report)).toMatch(/Untested rules \(1\)\n[^]*r299[^]*Untested rules \(299\): `r0`.* and 294 more\n/);
});

test('when all fail the gate, a hundred are printed and all are counted', async () => {
  const text = renderPretty(await project(catalogue('a')).gate({ overrides: { untested: 'fail' } }));
  expect(text.match(/rules\/a\.yml:\d+:\d+ {2}r\d+/g)).toHaveLength(100);
  expect(text).toContain('300 errors');
});

test('only the named rules are annotated', async () => {
  const hub = await github(catalogue('a'));
  const run = await hub.run(hub.pullRequest(catalogue('ab')));
  const titles = hub.api.runs[0].annotations
    .filter(({ message }) => message.includes('has no cases'))
    .map(({ title }) => title);
  expect(titles).toHaveLength(10);
  expect(titles).toContain('r299');
  expect(run.outputs['untested-rules']).toBe('300');
});
