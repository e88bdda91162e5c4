import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { corpus } from './corpus.js';

/** Not valid YAML 1.2, though the engine takes them. */
const STRICTER = ['shallow-flow-1', 'shallow-quote-1', 'broken-second-document-1'].map((name) => `yaml-syntax/${name}`);

async function check({ files }) {
  const tree = Object.fromEntries(Object.entries(files).map(([file, text]) => [`rules/${file}`, text]));
  const report = await project({ 'rules/.keep': '', ...tree }).gate();
  return { report, refusals: report.findings.filter(({ code }) => code.startsWith('refused/')) };
}

const accepted = corpus.filter((entry) => entry.expect.accepted && !STRICTER.includes(entry.name));

test.each(accepted)('accepts $name', async (entry) => {
  const { report, refusals } = await check(entry);
  expect(refusals).toEqual([]);
  const cases = entry.expect.cases.map((result) => ({ ...result, file: `rules/${result.file}` }));
  expect(report.rules).toMatchObject({ cases, untested: entry.expect.untested, ruleset: entry.expect.ruleset });
  if (cases.some(({ pass }) => !pass)) expect(report.verdict).toBe('fail');
});

test.each(corpus.filter((entry) => !entry.expect.accepted))('refuses $name', async (entry) => {
  const { report, refusals } = await check(entry);
  expect(report).toMatchObject({ verdict: 'fail', rules: { ruleset: null } });
  const files = entry.expect.refusals.map(({ file }) => `rules/${file}`);
  expect([...new Set(refusals.map(({ file }) => file))]).toEqual(files);
  for (const { file, rule, part } of entry.expect.refusals.filter((refusal) => refusal.part)) {
    expect(refusals).toContainEqual(expect.objectContaining({ file: `rules/${file}`, part, ...(rule && { rule }) }));
  }
});

test.each(corpus.filter((entry) => STRICTER.includes(entry.name)))('names the invalid YAML in $name', async (entry) => {
  const { refusals } = await check(entry);
  expect(refusals).toHaveLength(1);
  expect(refusals[0].message).toMatch(/indent them more|starts a second/);
});
