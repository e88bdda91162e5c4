import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import findingsPage from '../../scripts/findings-page.js';
import pictures from '../../scripts/pictures.js';
import { CODES } from '../../src/report/codes/index.js';
import { usualLevel } from '../../src/report/levels.js';
import { ROOT } from '../support/project.js';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const pages = fs.readdirSync(path.join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

test('the page of findings is what `npm run docs` writes', async () => {
  expect(read('docs/findings.md')).toBe(await findingsPage({ CODES, usualLevel }));
});

test("the README's pictures show what its examples give", () => {
  const drawn = Object.entries(pictures());
  expect(drawn.map(([file]) => [file, read(file)])).toEqual(drawn);
});

test('the README lists every page', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(docs/${page})`))).toEqual([]);
});

test.each(['README.md', ...pages.map((page) => `docs/${page}`)])('the links of %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, target, anchor]) => {
    const file = target === '' ? page : path.join(path.dirname(page), target);
    if (!fs.existsSync(path.join(ROOT, file))) return true;
    const slug = (heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .trim()
        .replaceAll(' ', '-');
    return anchor !== undefined && !read(file).match(/^#.*/gm).map(slug).includes(anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
