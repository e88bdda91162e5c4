import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { RuleCache } from '../../src/gate/cache.js';
import { loadRuleset } from '../../src/gate/load.js';
import { decide } from '../../src/rules/decide.js';
import { sigma } from '../../src/sigma/language.js';
import { SourceText } from '../../src/text/source-text.js';

const entries = readFileSync(new URL('sigma.jsonl', import.meta.url), 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line))
  .filter(
    ({ name, files }) => !name.startsWith('disputed/') && !/^correlation:/m.test(Object.values(files).join('\n')),
  );

test.each(entries)('$name', ({ files, loads, events }) => {
  const texts = Object.entries(files).map(([path, text]) => SourceText.of(path, text as string));
  const open = (path: string) => SourceText.of(path, files[path]);
  const { rules, findings } = loadRuleset({ texts, findings: [], open }, sigma(), new RuleCache());
  const refusals = findings.filter(({ code }) => code.startsWith('refused/')).map(({ message }) => message);
  if (!loads) return expect(refusals).not.toEqual([]);
  expect(refusals).toEqual([]);
  for (const { event, match } of events) {
    expect(
      rules.some((rule) => decide(rule, event).matched),
      JSON.stringify(event),
    ).toBe(match);
  }
});
