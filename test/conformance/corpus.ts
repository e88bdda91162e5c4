import fs from 'node:fs';

/** Model-written rule trees, each with the answer recorded from the reference engine. */
export const corpus = fs
  .readFileSync(new URL('rules.jsonl', import.meta.url), 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line));
