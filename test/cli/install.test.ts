import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { project, ROOT } from '../support/project.js';

const run = (folder, command) => execSync(command, { cwd: folder.dir, encoding: 'utf8', stdio: 'pipe' });
const QUIETLY = '--no-audit --no-fund --no-update-notifier';
const TSC = `${ROOT}/node_modules/typescript/bin/tsc`;
const USE = `import { check, type Report } from 'rulegate';
const report: Report = check({ 'a.yml': 'no rules' });
// @ts-expect-error The types are real.
report.verdit;
console.log(report.verdict);
`;

function expectWorking(user) {
  run(user, 'npx --offline --no rulegate init');
  expect(run(user, 'npx --offline --no rulegate')).toContain('Passed: 1 rule');
  expect(fs.readdirSync(user.path('node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['rulegate']);

  user.write({ 'use.mts': USE });
  run(user, `node "${TSC}" --strict --module nodenext use.mts`);
  expect(run(user, 'node use.mjs')).toBe('fail\n');
}

test('the tarball holds only what users need, and works in an empty project', () => {
  const user = project({ 'package.json': '{}' });
  const [{ filename, files }] = JSON.parse(run(user, `npm pack --json --offline ${QUIETLY} "${ROOT}"`));
  const needed = /^(dist\/(cli|library)\/|schemas\/|package\.json$|README\.md$|LICENSE$)/;
  expect(files.map((file) => file.path).filter((file) => !needed.test(file))).toEqual([]);
  run(user, `npm install --offline ${QUIETLY} ./${filename}`);
  expectWorking(user);
});

// npm fetches the development tools of a git dependency, so this needs a registry. CI runs it.
test.runIf(process.env.INSTALL_FROM_GIT)('it installs from a git URL', { timeout: 600_000 }, () => {
  const origin = project();
  for (const part of ['package.json', 'package-lock.json', '.gitignore', 'dist', 'schemas']) {
    fs.cpSync(`${ROOT}/${part}`, origin.path(part), { recursive: true });
  }
  const user = project({ 'package.json': '{}' });
  run(user, `npm install ${QUIETLY} "git+${pathToFileURL(origin.commit().dir)}"`);
  expectWorking(user);
});
