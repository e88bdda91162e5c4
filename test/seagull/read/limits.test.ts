import { expect, test } from 'vitest';
import { MOST_FILE_BYTES } from '../../../src/rules/ruleset.js';
import { MOST_FAULTS } from '../../../src/yaml/faults.js';
import { MOST_NESTING, MOST_TOKENS, MOST_UNVERIFIED_TOKENS } from '../../../src/yaml/limits.js';
import { project } from '../../support/project.js';
import { check, family, rule, ruleFile, ruleText, USER } from '../../support/rules.js';

const limits = async (content) => family(await check(content), 'limit').map(({ code, file }) => `${code} ${file}`);

test('file size', async () => {
  const padded = (bytes) => `${ruleFile(rule())}#`.padEnd(bytes, 'x');
  expect((await check(padded(MOST_FILE_BYTES))).verdict).toBe('pass');
  expect(await limits(padded(MOST_FILE_BYTES + 1))).toEqual(['limit/file-size rules/a.yml']);
});

test('tokens, within a 512 MB heap', () => {
  const codesFor = (items) => {
    const repository = project({ 'rules/a.yml': `a: [${'a,'.repeat(items)}]` });
    const { stdout } = repository.cli(['--format', 'json'], { env: { NODE_OPTIONS: '--max-old-space-size=512' } });
    return JSON.parse(stdout).findings.map(({ code }) => code);
  };
  expect(codesFor(Math.floor(MOST_TOKENS / 3) - 10)).toEqual(['refused/not-a-rule-file']);
  expect(codesFor(Math.ceil(MOST_TOKENS / 3))).toEqual(['limit/file-size']);
});

test('nesting', async () => {
  const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
  expect(await limits(nested(MOST_NESTING - 1))).toEqual([]);
  expect(await limits(nested(MOST_NESTING + 1))).toEqual(['limit/nesting rules/a.yml']);
  expect(await limits('['.repeat(200_000))).toEqual(['limit/nesting rules/a.yml']);
  expect(await limits('- '.repeat(200_000))).toEqual(['limit/nesting rules/a.yml']);
});

test('a run of `---` that overflows the stack of the lexer', async () => {
  expect(await limits('---\n'.repeat(200_000))).toEqual(['limit/file-size rules/a.yml']);
});

test('a line separator in a leading comment does not stall the lexer', async () => {
  expect((await check(`# note\u2028${ruleFile(rule())}`)).verdict).toBe('pass');
});

test('aliases', async () => {
  const bomb = (levels) => {
    let term = `&t0 {field: ${USER}, equals: root}`;
    for (let n = 1; n <= levels; n += 1) term = `&t${n} {any: [${term}${`, *t${n - 1}`.repeat(9)}]}`;
    return ruleText(`match: ${term}`);
  };
  expect((await check(bomb(4))).verdict).toBe('pass');
  expect(await limits(bomb(5))).toEqual(['limit/aliases rules/a.yml']);
  expect(await limits(bomb(15))).toEqual(['limit/aliases rules/a.yml']);
});

test('a condition that holds itself many times over is refused once', async () => {
  const report = await check(ruleText(`match: &self {all: [${'*self, '.repeat(50)}]}`));
  expect(report.findings).toMatchObject([{ code: 'refused/too-many' }]);
});

test('faults in one file', async () => {
  const faulty = (count) => `schema_version: 1\nrules: [${'0, '.repeat(count)}]`;
  expect((await check(faulty(MOST_FAULTS))).findings).toHaveLength(MOST_FAULTS);
  expect(await limits(faulty(MOST_FAULTS + 500))).toEqual(['limit/findings rules/a.yml']);
});

test('globs', async () => {
  const withGlob = (glob) =>
    project({ [`rules/${'a'.repeat(80)}.yml`]: ruleFile(rule()) }).gate({ overrides: { exclude: [glob] } });
  expect((await withGlob(`rules/${'*a'.repeat(500)}*b`)).verdict).toBe('pass');
  expect((await withGlob(`rules/${'*a'.repeat(520)}*b`)).findings).toMatchObject([{ code: 'limit/pattern' }]);
});

test('anchors and tags', async () => {
  // Each item has three tokens before its value: the comma, the anchor and the space after it.
  const anchored = (items) => `a: [b${',&a b'.repeat(items)}]`;
  expect(await limits(anchored(Math.floor(MOST_UNVERIFIED_TOKENS / 3)))).toEqual([]);
  expect(await limits(anchored(Math.ceil(MOST_UNVERIFIED_TOKENS / 3)))).toEqual(['limit/file-size rules/a.yml']);
});

test('links in one path', async () => {
  const chain = (length) => {
    const links = Array.from({ length: length - 1 }, (_, n) => [`${n + 1}`, { link: `${n}` }]);
    return project({ 0: ruleFile(rule()), ...Object.fromEntries(links), 'rules/a.yml': { link: `../${length - 1}` } });
  };
  expect((await chain(40).gate()).verdict).toBe('pass');
  expect((await chain(41).gate()).findings).toMatchObject([{ code: 'refused/unreadable', file: 'rules/a.yml' }]);
});
