import { describe, expect, test } from 'vitest';
import { codes } from '../support/project.js';
import { github } from './support/github.js';
import { loginFile } from '../support/rules.js';

const START = { 'rules/a.yml': loginFile() };
const added = (name) => ({ [`rules/${name}.yml`]: loginFile({ id: `login.${name}` }) });
const changes = ({ report }) => report.rules.comparison?.rules.map(({ rule, change }) => `${change} ${rule}`);
const GONE = 'e'.repeat(40);

/** A queue in which the entry under test stands behind another. */
function queue(hub) {
  hub.origin.git('checkout', '-q', '-b', 'queue');
  hub.origin.commit(added('ahead'));
  const base_sha = hub.tip();
  hub.origin.commit(added('mine'));
  const sha = hub.tip();
  return {
    name: 'merge_group',
    sha,
    payload: { merge_group: { head_sha: sha, base_sha, base_ref: 'refs/heads/main' } },
  };
}

describe.each([
  ['its own checkout', () => ({})],
  ['a depth-1 checkout', (hub, { sha }) => ({ workspace: hub.checkout(sha) })],
  ['a full checkout', (hub, { sha }) => ({ workspace: hub.checkout(sha, { depth: 0 }) })],
])('with %s', (_, prepared) => {
  test("a pull request is compared with the merge's first parent", async () => {
    const hub = await github(START);
    const event = hub.pullRequest(added('mine'), added('theirs'));
    event.payload.pull_request.base.sha = hub.tip('main~1');
    const run = await hub.run(event, prepared(hub, event));
    expect([run.report.rules.comparison.base, changes(run)]).toEqual([event.base, ['added login.mine']]);
  });

  test('a queue is compared with its branch, not with the entry ahead', async () => {
    const hub = await github(START);
    const event = queue(hub);
    expect(changes(await hub.run(event, prepared(hub, event)))).toEqual(['added login.ahead', 'added login.mine']);
    expect(hub.api.runs[0].head_sha).toBe(event.sha);
  });

  test('a push of several commits is compared with the tip before it', async () => {
    const hub = await github(START);
    const { base: before } = hub.push(added('one'));
    const event = hub.push(added('two'), { before });
    expect(changes(await hub.run(event, prepared(hub, event)))).toEqual(['added login.one', 'added login.two']);
  });
});

test.each([
  ['a push to another branch', { ref: 'refs/heads/topic' }],
  ['a pushed tag', { ref: 'refs/tags/main' }],
  ['a push that names no earlier tip', { before: undefined }],
  ['the first push', { before: '0'.repeat(40), created: true }],
  ['a force push whose old tip is gone', { before: GONE, forced: true }],
])('%s has no base, and passes', async (_, payload) => {
  const hub = await github(START);
  const run = await hub.run(hub.push(added('mine'), payload));
  expect([run.status, run.outputs.cases, changes(run)]).toEqual([0, '2', undefined]);
});

test('a force push whose old tip is still there is compared with it', async () => {
  const hub = await github(START);
  expect(changes(await hub.run(hub.push(added('mine'), { forced: true })))).toEqual(['added login.mine']);
});

test("a checkout of the pull request's head is not blamed for the base's changes", async () => {
  const hub = await github(START);
  const event = hub.pullRequest(added('mine'), added('theirs'));
  expect(changes(await hub.run(event, { workspace: hub.checkout(event.head) }))).toEqual(['added login.mine']);
});

test('a newer test merge than the one in the event is compared with its own first parent', async () => {
  const hub = await github(START);
  const event = hub.pullRequest(added('mine'));
  hub.origin.commit(added('theirs')).git('checkout', '-q', '-b', 'newer');
  hub.origin.git('merge', '-q', '--no-ff', '-m', 'test merge', 'topic');
  const run = await hub.run(event, { workspace: hub.checkout(hub.tip()) });
  expect([run.status, changes(run)]).toEqual([0, ['added login.mine']]);
});

test('a pull request that was merged by rebasing is compared with where it started', async () => {
  const hub = await github(START);
  const event = hub.pullRequest(added('mine'));
  for (const name of ['one', 'two', 'three']) hub.origin.commit(added(name));
  const run = await hub.run({ ...event, sha: hub.tip() }, { workspace: hub.checkout(hub.tip()) });
  expect([run.status, run.report.rules.comparison.base]).toEqual([0, event.base]);
});

test('a checkout of a branch that has moved on since the push is still compared', async () => {
  const hub = await github(START);
  const event = hub.push(added('one'));
  hub.origin.commit(added('two')).commit();
  const run = await hub.run(event, { workspace: hub.checkout(hub.tip()) });
  expect([run.status, changes(run)]).toEqual([0, ['added login.one', 'added login.two']]);
});

test('a checkout with full history needs no server', async () => {
  const hub = await github(START, { refuse: () => 404 });
  for (const event of [hub.pullRequest(added('mine')), queue(hub)]) {
    const run = await hub.run(event, { workspace: hub.checkout(event.sha, { depth: 0 }) });
    expect(run.report.rules.comparison.base).toBe(hub.tip('main'));
  }
});

describe('a base that cannot be had is an error, and everything is checked', () => {
  const expectNoBase = (run, words) => {
    expect([run.status, codes(run.report), run.outputs.cases]).toEqual([1, ['setup/no-base'], '1']);
    expect(run.report.findings[0].message).toContain(words);
  };
  const revised = { 'rules/a.yml': loginFile({ revision: 2 }) };

  test('when the token cannot fetch it', async () => {
    const hub = await github(START);
    const event = hub.pullRequest(revised);
    expectNoBase(await hub.run(event, { workspace: hub.checkout(event.sha), inputs: { token: '' } }), 'contents: read');
  });

  test('when its commit arrives and its files do not', async () => {
    const hub = await github(START, { refuse: (count) => count > 0 && 404 });
    const event = hub.pullRequest(revised);
    expectNoBase(await hub.run(event, { workspace: hub.checkout(event.sha) }), 'not found');
  });

  test('when a push that was not forced names an unknown commit', async () => {
    const hub = await github(START);
    expectNoBase(await hub.run(hub.push(revised, { before: GONE })), GONE);
  });

  test('when the workspace is left over from before the push', async () => {
    const hub = await github(START);
    const workspace = hub.checkout(hub.tip());
    expectNoBase(await hub.run(hub.push(added('mine')), { workspace }), 'RULEGATE_ALWAYS_FETCH');
  });

  test('when the workspace holds the base branch in place of the pull request', async () => {
    const hub = await github(START);
    const event = hub.pullRequest(added('mine'));
    expectNoBase(await hub.run(event, { workspace: hub.checkout(event.base) }), 'does not hold the change');
  });
});
