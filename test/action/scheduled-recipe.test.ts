import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { ROOT } from '../support/project.js';

const { jobs } = parse(fs.readFileSync(path.join(ROOT, 'examples/workflows/scheduled-evidence.yml'), 'utf8'));
const FAKE_GH = `#!/bin/sh
case "$*" in
  api*/issues*) printf %s "$OPEN" ;;
  api*/check-runs*) printf %s "$SUMMARY" ;;
  *--body-file*) echo "$*"; cat ;;
  *) echo "$*" ;;
esac
`;

test('the issue quotes the check run that the gate writes', () => {
  expect(jobs.issue.steps[0].env.CHECK_NAME).toBe(jobs.evidence.with['check-name']);
});

test.skipIf(process.platform === 'win32').each([
  ['failure', '', '`a` $(b)', 'issue create --title T --body-file -\n`a` $(b)\n'],
  ['failure', '7\n3\n', 'S', 'issue edit 7 --body-file -\nS\n'],
  ['failure', '7', '', 'issue edit 7 --body-file -\nThe gate failed, and left no summary: U\n'],
  ['success', '7', 'S', 'issue close 7 --comment The gate passes again: U\n'],
  ['success', '', 'S', ''],
])('on %s, with the open issues %j and the summary %j', (RESULT, OPEN, SUMMARY, expected) => {
  const bin = fs.mkdtempSync(path.join(os.tmpdir(), 'gh-'));
  onTestFinished(() => fs.rmSync(bin, { recursive: true }));
  fs.writeFileSync(path.join(bin, 'gh'), FAKE_GH, { mode: 0o755 });
  const env = { PATH: `${bin}:${process.env.PATH}`, RESULT, OPEN, SUMMARY, TITLE: 'T', RUN_URL: 'U' };
  const script = jobs.issue.steps[0].run;
  expect(execFileSync('bash', ['-eo', 'pipefail', '-c', script], { env, encoding: 'utf8' })).toBe(expected);
});
