import fs from 'node:fs';
import { expect, test } from 'vitest';
import { sigmaSchema } from '../../../src/sigma/editor/schema.js';
import { languageServer } from '../../seagull/editor/language-server.js';
import { project, ROOT } from '../../support/project.js';
import { ARCHIVE, EXAMPLE } from '../example.js';

const committed = fs.readFileSync(`${ROOT}/schemas/sigma.schema.json`, 'utf8');

test('the committed schema is current', () => {
  expect(JSON.parse(committed)).toEqual(sigmaSchema());
});

test('an editor passes the examples, marks mistakes and completes', async () => {
  const editor = await languageServer(project({ 'schema.json': committed }));
  const hinted = (text) => `# yaml-language-server: $schema=../schema.json\n${text}`;
  const marks = async (text) => (await editor.diagnostics(hinted(text))).map(({ message }) => message);
  for (const text of Object.values(EXAMPLE)) expect(await marks(text)).toEqual([]);
  expect(await marks(EXAMPLE[ARCHIVE].replace('level: medium', 'level: MEDIUM\nowner: us'))).toEqual([]);
  expect(await marks(EXAMPLE[ARCHIVE].replace('|endswith', '|endwith'))).toEqual([expect.stringContaining('endswith')]);
  expect(await marks(EXAMPLE[ARCHIVE].replace('no_match', 'nomatch'))).toEqual([expect.stringContaining('no_match')]);
  expect(await editor.completions(hinted('title: A\nlevel: ‸'))).toContain('informational');
});
