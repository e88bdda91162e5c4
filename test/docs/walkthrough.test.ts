import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { project, ROOT } from '../support/project.js';

const page = fs.readFileSync(path.join(ROOT, 'docs/walkthrough.md'), 'utf8');
const [[, , rule], ...blocks] = page.matchAll(/^```(\w+)\n(.*?)^```/gms);
const wordsOf = (line) => line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ''));

test('the commands of the walk-through print what it says', () => {
  const file = /^# (.*)/.exec(rule)[1];
  const repo = project().commit({ [file]: rule });
  const runs = [];
  for (const [, kind, text] of blocks) {
    const lines = text.trimEnd().split('\n');
    if (kind === 'text') expect(runs.at(-1).stdout).toContain(text.trim());
    else if (kind === 'diff') repo.write({ [file]: repo.read(file).replace(lines[0].slice(1), lines[1].slice(1)) });
    else {
      for (const [program, ...words] of lines.map(wordsOf)) {
        if (program === 'git') repo.git(...words);
        else runs.push(repo.cli(words.slice(words.indexOf('rulegate') + 1)));
      }
    }
  }
  expect(runs.map(({ status }) => status)).toEqual([0, 0, 1, 0, 0]);
  expect(runs[2].stdout).not.toContain('(case/');
  expect(runs[4].stdout).toContain('narrower');
});
