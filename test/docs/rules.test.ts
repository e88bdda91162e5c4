import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import contract from '../../schemas/contract.json' with { type: 'json' };
import { TACTICS } from '../../src/seagull/read/metadata.js';
import { codes, project, ROOT } from '../support/project.js';

const page = fs.readFileSync(path.join(ROOT, 'docs/rules.md'), 'utf8');
const examples = [...page.matchAll(/^```yaml\n(.*?)^```/gms)].map(([, text]) => [/id: (\S+)/.exec(text)[1], text]);
const traps = [...page.matchAll(/^\| `(\{.*?\})` +\|.*\| `(\{.*?\})` +\|$/gm)].map((row) => row.slice(1));

const gate = (text) => project({ 'rules/example.yml': text }).gate();
const ruleWith = (condition) => `${examples[0][1].split('match:')[0]}match: ${condition}\n`;

test('the page has examples and traps to try', () => {
  expect(examples.length).toBeGreaterThan(0);
  expect(traps.length).toBeGreaterThan(0);
});

test.each(examples)('the example %s passes with no finding', async (_, text) => {
  const report = await gate(text);
  expect(report.findings).toEqual([]);
  expect(report.rules.cases.length).toBeGreaterThan(1);
});

test.each(traps)('%s is refused, and its cure loads', async (trap, cure) => {
  expect(codes(await gate(ruleWith(trap)))).toContainEqual(expect.stringMatching(/^refused\//));
  expect(codes(await gate(ruleWith(cure)))).toEqual(['untested/no-cases']);
});

test('the page lists the fields and tactics of the language', () => {
  const rows = [...page.matchAll(/^\| `([\w.]+)` +\| (text|number|choice) +\|/gm)].map((row) => row.slice(1));
  expect(rows).toEqual(contract.fields.map(({ path, kind }) => [path, kind]));
  for (const tactic of TACTICS) expect(page).toContain(`\`${tactic}\``);
});
