import { describe, expect, test } from 'vitest';
import { lineOf, loginFile, logins, match, USER } from '../support/rules.js';
import { faultsIn } from './support/checks-server.js';
import { FORK, github, methods, named } from './support/github.js';
import { failing, titles } from './support/rules.js';

const comments = (count) => '# a note\n'.repeat(count);

describe('annotations', () => {
  test("120 failing cases arrive on the head's own lines, and a fork gets the same result", async () => {
    let fork = false;
    const hub = await github({ 'rules/a.yml': loginFile() }, { api: () => fork && FORK });
    const head = failing(120);
    const event = hub.pullRequest({ 'rules/a.yml': head }, { 'rules/a.yml': comments(3) + loginFile() });
    const run = await hub.run(event);

    const [{ annotations, ...checkRun }] = hub.api.runs;
    const failures = annotations.filter((note) => note.annotation_level === 'failure');
    const lines = titles(120).map((_, index) => lineOf(head, `name: case ${index + 1}\n`));
    expect(checkRun).toMatchObject({ head_sha: event.head, status: 'completed', conclusion: 'failure' });
    expect(checkRun.output.summary).toContain('/acme/detections/actions/runs/7');
    expect(methods(hub)).toEqual(['POST', 'PATCH', 'PATCH']);
    expect(failures.map((note) => [note.path, note.title, note.start_line])).toEqual(
      titles(120).map((title, index) => ['rules/a.yml', title, lines[index]]),
    );
    expect(failures[0].message).toContain(`line ${lineOf(head, 'field:')} `);
    expect(run.report.findings[0].line).toBe(lines[0] + 3);
    expect(run.commands).toEqual([]);

    fork = true;
    const forked = await hub.run(event);
    expect([forked.status, forked.outputs]).toEqual([1, run.outputs]);
    expect(named(forked.commands, 'error').map((error) => Number(error.line))).toEqual(lines.slice(0, 10));
    expect(forked.stdout.match(/checks: write/g)).toHaveLength(1);
    expect(forked.summary).toContain('checks: write');
  });

  test.each([
    ['took lines out', { 'rules/a.yml': loginFile() }],
    ['renamed and edited the file', { 'rules/a.yml': null, 'rules/b.yml': comments(5) + loginFile() }],
  ])('they stay on the head when the base %s', async (_, meanwhile) => {
    const hub = await github({ 'rules/a.yml': comments(2) + loginFile() });
    const head = comments(2) + loginFile({ tests: logins('root', 'guest') });
    const event = hub.pullRequest({ 'rules/a.yml': head }, meanwhile);
    await hub.run(event);
    await hub.run(event, { workspace: hub.checkout(event.sha) });
    const expected = { annotations: [{ path: 'rules/a.yml', start_line: lineOf(head, 'name: case 2') }] };
    expect(hub.api.runs).toMatchObject([expected, expected]);
  });

  test("a finding in a linked file is drawn on the link's target", async () => {
    const hub = await github({ rules: { link: 'detections' }, 'detections/a.yml': failing(1) });
    await hub.run(hub.schedule(), { inputs: { 'check-name': 'mine' } });
    expect(hub.api.runs).toMatchObject([{ name: 'mine', annotations: [{ path: 'detections/a.yml' }] }]);
  });

  test('50 findings take one request, whatever their text', async () => {
    const tests = titles(50).map((_, index) => match(`${index} ${'🔑é'.repeat(30)}`, { [USER]: '界'.repeat(50) }));
    const hub = await github({ 'rules/a.yml': loginFile({ tests }) });
    await hub.run(hub.schedule(), { inputs: { 'check-name': '界'.repeat(100) } });
    expect([methods(hub), hub.api.runs[0].annotations.length]).toEqual([['POST'], 50]);
  });

  test('they stop at 1,000, errors first, and the summary says how many are left out', async () => {
    const files = Array.from({ length: 10 }, (_, index) => [`rules/${index}.yml`, failing(101, `login.r${index}x`)]);
    const hub = await github({ 'rules/0.YML': '', ...Object.fromEntries(files) });
    const run = await hub.run(hub.schedule());
    const [{ annotations, output }] = hub.api.runs;
    expect(annotations.map((note) => note.annotation_level)).toEqual(Array(1000).fill('failure'));
    expect(output.summary).toContain(`${run.report.findings.length - 1000} findings left out`);
    expect(named(run.commands, 'error').map((error) => error.title)).toContain('login.r9x1 › case 101');
  });
});

describe('the stand-in refuses what GitHub does', () => {
  const note = { path: 'a.yml', start_line: 1, end_line: 1, annotation_level: 'failure', message: 'm' };
  const body = (output) => ({ name: 'n', head_sha: 's', output: { title: 't', summary: 's', ...output } });
  test.each([
    { annotations: Array(51).fill(note) },
    { annotations: [{ ...note, annotation_level: 'error' }] },
    { annotations: [{ ...note, start_line: 0 }] },
    { annotations: [{ ...note, end_line: 2, start_column: 1 }] },
    { annotations: [{ ...note, title: 'é'.repeat(128) }] },
    { annotations: [{ ...note, level: 'failure' }] },
    { summary: 'é'.repeat(40_000) },
  ])('%#', (output) => {
    expect(faultsIn('POST', body({ annotations: [note] }))).toEqual([]);
    expect(faultsIn('POST', body(output))).toHaveLength(1);
  });
});
