import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { check, decide, load, play } from '../../src/library/index.js';
import { codes, project, ROOT } from '../support/project.js';
import { fileOf, USER } from '../support/rules.js';
import { COUNT } from '../support/timelines.js';

const blocks = (language) =>
  Array.from(fs.readFileSync(path.join(ROOT, 'docs/library.md'), 'utf8').matchAll(/^```(\w+)\r?\n(.*?)^```/gms))
    .filter(([, name]) => name === language)
    .map(([, , code]) => code);

/** A folder in which the built package is the only one installed. */
function consumer(files) {
  const home = project(files);
  for (const part of ['package.json', 'dist/library']) {
    fs.cpSync(path.join(ROOT, part), home.path(`node_modules/rulegate/${part}`), { recursive: true });
  }
  return (...args) => spawnSync(process.execPath, args, { cwd: home.dir, encoding: 'utf8' });
}

test("the docs' example prints what the docs say", () => {
  const { stdout, stderr } = consumer({ 'main.mjs': blocks('js')[0] })('main.mjs');
  expect([stdout, stderr]).toEqual([blocks('text')[0], '']);
});

test('the declarations need no other package, and catch a wrong call', () => {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', types: [], lib: ['es2020', 'dom'] };
  const typed = `import type { Event, Finding, Report } from 'rulegate';
    export const all: [Report, readonly Finding[], Event] = [report, report.findings, {}];
    // @ts-expect-error
    check({}, { timelines: 'yes' });`;
  const node = consumer({ 'main.mts': blocks('js')[0] + typed, 'tsconfig.json': JSON.stringify({ compilerOptions }) });
  expect(node(path.join(ROOT, 'node_modules/typescript/bin/tsc'))).toMatchObject({ status: 0, stdout: '' });
});

test('the report is that of the gate', async () => {
  const failing = [{ name: 'c', expect: 'match', events: [{ [USER]: 'F' }] }];
  const files = {
    'rules/a.yml': fileOf({ id: 'twice', ...COUNT }),
    'rules/a-b.yml': Buffer.from(fileOf({ id: 'fails', ...COUNT, tests: failing })),
    'rules/a/z.yml': fileOf({ id: 'twice', ...COUNT }),
    'rules/b.YML': '',
  };
  const options = { timelines: true, untested: 'fail', engine: { observations: 2 } };
  const report = check(files, options);
  expect(report).toEqual(await project({ ...files, '.github/rulegate.yml': JSON.stringify(options) }).gate());
  expect(codes(report)).toEqual(
    expect.arrayContaining(['refused/duplicate-id', 'case/not_matched', 'untested/no-cases']),
  );
});

test('nothing to check, or too much, fails', () => {
  expect(codes(check({}))).toEqual(['setup/no-rules']);
  expect(codes(check({ 'a.yml': ' '.repeat(2 ** 23 + 1) }))).toEqual(['limit/file-size']);
});

test('one refused file leaves no rules', () => {
  expect(load({ 'a.yml': fileOf(COUNT), 'b.yml': '[' })).toMatchObject({
    ruleset: null,
    rules: [],
    findings: [{ file: 'b.yml' }],
  });
});

const [rule] = load({ 'a.yml': fileOf(COUNT) }).rules;

test('an event may carry more than rules read, and may be of another class', () => {
  expect(decide(rule, { [USER]: 'F', labels: {}, 'origin.agent_id': null })).toEqual({
    matched: true,
    evidence: [USER],
  });
  expect(decide(rule, { [USER]: 'F', event_class: 'inventory' })).toEqual({ matched: false, evidence: [] });
});

test('tenants and ids count only where the contract has them', () => {
  const contract =
    'syntax = "proto3"; enum EventClass { NONE = 0; AUTHENTICATION = 1; } message Event { bool bad = 1; }';
  const text = fileOf({ match: { field: 'bad', equals: true }, count: { at_least: 2, within: '1m' } });
  const [own] = load({ 'a.yml': text }, { contract }).rules;
  const events = ['a', 'b', 'b'].map((tenant) => ({
    at: '0s',
    event: { bad: true, event_id: 'k', 'origin.tenant_id': tenant },
  }));
  expect(play(own, events).map(({ fate }) => fate)).toEqual(['stored', 'fired', 'fired']);
});

test.each([
  [() => check({}, { timeline: true }), /no option `timeline`/],
  [() => check({}, { engine: { window: '1d' } }), /engine.window/],
  [() => check([{ path: 'a.yml', text: '' }]), /path → text/],
  [() => decide({ ...rule }, {}), /`load` gave/],
  [() => decide(rule, { authentication: { user: { name: 'F' } } }), /does not nest/],
  [() => decide(rule, { 'authentication.network.source.port': '22' }), /takes a number/],
  [() => play(rule, [{ at: 5, event: {} }]), /takes a duration/],
])('a wrong call throws (%#)', (call, message) => {
  expect(call).toThrow(message);
});
