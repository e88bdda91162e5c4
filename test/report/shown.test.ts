import { expect, test } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.js';
import { project } from '../support/project.js';

const covering = (number) => `title: Rule ${number}
logsource: { product: linux }
detection:
  selection: { Message|contains: [tool${number}, tool${number}x] }
  condition: selection
`;

test.each([
  [10, true],
  [11, false],
])('of %i notices, each is shown in full: %s', async (count, inFull) => {
  const rules = Array.from({ length: count }, (_, number) => covering(number));
  const summary = renderMarkdown(await project({ 'rules/a.yml': rules.join('---\n') }).report());
  expect([summary.includes('adds nothing'), summary.includes('Places with a notice')]).toEqual([inFull, !inFull]);
});
