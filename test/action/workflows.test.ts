import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { GIT_ENV, project, ROOT } from '../support/project.js';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const action = parse(read('action.yml'));
const gate = parse(read('.github/workflows/gate.yml'));
const docs = read('docs/github.md');
const descriptions = (items) => Object.entries(items).map(([name, { description }]) => [name, description]);

test('only the token has a default in action.yml', () => {
  expect(Object.keys(action.inputs).filter((name) => 'default' in action.inputs[name])).toEqual(['token']);
});

test.each(['Inputs', 'Outputs'])('the table of %s in the docs agrees with action.yml', (heading) => {
  const section = docs.split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  const rows = [...section.matchAll(/^\| `(.+?)` +\| (.+?) +\|$/gm)].map((row) => row.slice(1));
  expect(rows).toEqual(descriptions(action[heading.toLowerCase()]));
});

describe('the reusable workflow', () => {
  const { inputs, outputs } = gate.on.workflow_call;
  const job = gate.jobs.rulegate;

  test("passes on each of the action's inputs and outputs", () => {
    const step = job.steps.find(({ id }) => id === 'gate');
    expect(descriptions(inputs)).toEqual([...descriptions(action.inputs), ['runs-on', expect.any(String)]]);
    expect(descriptions(outputs)).toEqual(descriptions(action.outputs));
    expect(Object.keys(step.with)).toEqual(Object.keys(action.inputs));
    for (const name of Object.keys(action.inputs)) expect(step.with[name]).toContain(` inputs.${name} `);
    for (const name of Object.keys(action.outputs)) {
      expect(job.outputs[name]).toBe(`\${{ steps.gate.outputs.${name} }}`);
      expect(outputs[name].value).toBe(`\${{ jobs.rulegate.outputs.${name} }}`);
    }
  });

  test('is one job with a fixed name that cannot be skipped and asks for no permission', () => {
    expect(Object.keys(gate.jobs)).toEqual(['rulegate']);
    expect(job.name).toBe('rulegate');
    // A key that is not known to be harmless, such as `if`, `needs`, `concurrency` or `permissions`, fails the test.
    const keysBut = (mapping, harmless) => Object.keys(mapping).filter((key) => !harmless.includes(key));
    expect(keysBut(gate, ['name', 'on', 'jobs'])).toEqual([]);
    expect(keysBut(job, ['name', 'runs-on', 'timeout-minutes', 'outputs', 'steps'])).toEqual([]);
    expect(job['timeout-minutes']).toBeGreaterThan(0);
  });
});

test.each(fs.readdirSync(path.join(ROOT, 'examples/workflows')))('the recipe %s is usable and documented', (file) => {
  const major = JSON.parse(read('package.json')).version.split('.')[0];
  const jobs = Object.values(parse(read(`examples/workflows/${file}`)).jobs);
  for (const call of jobs.flatMap((job) => (job.uses ? job : (job.steps.find((step) => step.uses) ?? [])))) {
    expect(call.uses).toMatch(new RegExp(`^OWNER/rulegate(/.github/workflows/gate.yml)?@v${major}$`));
    expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(Object.keys(call.with ?? {})));
  }
  expect(docs).toContain(`examples/workflows/${file}`);
});

test.each([
  ['action', ['@actions/core', '@actions/github', '@octokit/plugin-retry', 'minimatch', 'undici', 'yaml']],
  ['cli', ['minimatch', 'yaml']],
])('the %s bundle carries the licences of the packages in all its chunks', (bundle, packages) => {
  const listed = read(`dist/${bundle}/licenses.txt`).match(/^\S+(?= \d+\.\d+\.\S+ \()/gm);
  expect(listed).toEqual(expect.arrayContaining(packages));
});

test.skipIf(process.platform === 'win32')('a release tags the version, moves the major tag and can roll back', () => {
  const server = project();
  server.git('init', '-q', '--bare');
  const clone = project().commit();
  clone.git('remote', 'add', 'origin', server.dir);
  const prepare = (version) => {
    clone.commit({ 'package.json': JSON.stringify({ version }) }).git('push', '-q', 'origin', 'main');
    return clone.git('rev-parse', 'HEAD');
  };
  const release = (version) => {
    clone.git('fetch', '-q', '--tags', '--force');
    const options = { cwd: clone.dir, env: { ...process.env, ...GIT_ENV }, encoding: 'utf8' };
    return spawnSync('bash', [path.join(ROOT, '.ci/release'), version], options).stderr;
  };
  const tags = () => server.git('for-each-ref', '--format=%(refname:short) %(objectname)', 'refs/tags').split('\n');

  const first = prepare('1.0.0');
  expect(release('1.0')).toContain('must look like');
  expect(release('1.1.0')).toContain('package.json says 1.0.0');
  release('1.0.0');
  const second = prepare('1.1.0');
  release('v1.1.0');
  expect(tags()).toEqual([`v1 ${second}`, `v1.0.0 ${first}`, `v1.1.0 ${second}`]);
  release('1.0.0');
  expect(tags()).toEqual([`v1 ${first}`, `v1.0.0 ${first}`, `v1.1.0 ${second}`]);
  clone.commit({ 'package.json': '{"version": "1.2.0"}' });
  expect(release('1.2.0')).toContain('not on main');
});
