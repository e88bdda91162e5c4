import { describe, expect, test } from 'vitest';
import { loginFile } from '../support/rules.js';
import { FORK, github, methods, named } from './support/github.js';
import { failing, titles } from './support/rules.js';

const sideBySide = (rows, check) => Promise.all(rows.map((row) => check(...row)));

// The scenarios of these two tests mostly wait, so they run side by side.
test('a retry delivers each annotation once', async () => {
  const limit = (status, headers, message = 'Too many requests') => ({ status, headers, message });
  const faults = [
    ['a create whose reply is lost', 'POST', 'drop'],
    ['an update whose reply is lost', 'PATCH', 'drop'],
    ['a 502 on create', 'POST', { status: 502 }],
    ['a 500 on update', 'PATCH', { status: 500 }],
    ['a 429', 'POST', limit(429, { 'retry-after': '1' })],
    ['a secondary limit', 'PATCH', limit(403, { 'retry-after': '1' }, 'You have exceeded a secondary rate limit')],
    ['a secondary limit that names no time', 'POST', limit(403, {}, 'You have exceeded a secondary rate limit')],
    ['a primary limit', 'POST', limit(403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' })],
  ];
  await sideBySide(faults, async (name, faulty, fault) => {
    const api = (method, count) => method === faulty && count === 0 && fault;
    const hub = await github({ 'rules/a.yml': failing(60) }, { api });
    const run = await hub.run(hub.schedule());
    expect(
      hub.api.runs.map(({ annotations }) => annotations.map((note) => note.title)),
      name,
    ).toEqual([titles(60)]);
    expect([run.status, run.commands], name).toEqual([1, []]);
  });
});

test('a fault in reporting leaves the verdict alone, and is named once', async () => {
  const hangOnce = (method, count) => (method === 'POST' && count === 0 ? 'hang' : { status: 404 });
  const faults = [
    ['checks: write', () => FORK],
    ['personal access token', () => ({ status: 403, message: 'Resource not accessible by personal access token' })],
    ['401', () => ({ status: 401 })],
    ['422', () => ({ status: 422 })],
    ['503', (method) => method === 'POST' && { status: 503 }],
    ['rate limit', () => ({ status: 429, headers: { 'retry-after': '3600' } })],
    ['rate limit', () => ({ status: 403, message: 'You have exceeded a secondary rate limit' })],
    ['timed out', hangOnce],
  ];
  await sideBySide(faults, async (words, api) => {
    const hub = await github({ 'rules/a.yml': loginFile() }, { api });
    const run = await hub.run(hub.schedule(), { env: api === hangOnce ? { SHORT_TIMEOUT: '1' } : {} });
    expect([run.status, run.outputs.verdict, run.stderr], words).toEqual([0, 'pass', '']);
    expect(run.commands).toMatchObject([{ name: 'notice', message: expect.stringContaining(words) }]);
    expect(run.summary).toContain(words);
  });
});

describe('a delivery that stops half-way', () => {
  test('refused annotations go to the log, and the check run still has verdict and summary', async () => {
    const api = (_method, _count, body) => body.output.annotations.length > 0 && { status: 422 };
    const hub = await github({ 'rules/a.yml': failing(3) }, { api });
    const run = await hub.run(hub.schedule());
    expect(hub.api.runs).toMatchObject([
      { conclusion: 'failure', output: { summary: expect.stringContaining('case 3') } },
    ]);
    expect(named(run.commands, 'error').map((error) => error.title)).toEqual(titles(3));
  });

  test('an update that may have landed is not sent again, and only its findings go to the log', async () => {
    const api = (method) => ({ PATCH: 'drop', GET: { status: 500 } })[method];
    const hub = await github({ 'rules/a.yml': failing(52) }, { api });
    const run = await hub.run(hub.schedule());
    expect(methods(hub)).toEqual(['POST', 'PATCH', 'GET', 'GET']);
    expect(named(run.commands, 'error').map((error) => error.title)).toEqual(titles(52).slice(50));
  });
});
