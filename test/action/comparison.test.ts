import { describe, expect, test } from 'vitest';
import { codes, project } from '../support/project.js';
import { loginFile, USER } from '../support/rules.js';
import { github } from './support/github.js';
import { failing } from './support/rules.js';

const START = { 'rules/a.yml': loginFile() };
const shared = (more) => ({
  'b.yml': loginFile({ id: 'login.b', match: { field: USER, starts_with: 'root' }, ...more }),
});
const LOCAL = ['-c', 'protocol.file.allow=always'];

describe('a submodule', () => {
  async function withLibrary() {
    const library = project(shared()).commit();
    const hub = await github(START);
    hub.origin.git(...LOCAL, 'submodule', 'add', library.dir, 'rules/library');
    hub.origin.commit().git('branch', 'before');
    const bump = () => {
      library.commit(shared({ severity: 'critical' }));
      hub.origin.git('-C', 'rules/library', 'pull', '-q');
      return hub.push({});
    };
    const local = () => JSON.parse(hub.origin.cli(['--base', 'before', '--format', 'json']).stdout);
    return { library, hub, bump, local };
  }

  test('is compared with the commit that the base pinned', async () => {
    const { hub, bump, local } = await withLibrary();
    const untouched = await hub.run(hub.push({ 'notes.txt': 'x' }), { workspace: hub.origin });
    expect([untouched.report.rules.comparison.rules, local().rules.comparison.rules]).toEqual([[], []]);
    const { report } = await hub.run(bump(), { workspace: hub.origin });
    expect([codes(report), codes(local())]).toEqual([['change/same-revision'], ['change/same-revision']]);
  });

  test('that is shallow has its pinned commit fetched, or the run says why not', async () => {
    const { library, hub, bump } = await withLibrary();
    const event = bump();
    const workspace = hub.checkout(event.sha, { depth: 2 });
    workspace.git('clone', '-q', '--depth=1', `file://${library.dir}`, 'rules/library');
    expect(codes((await hub.run(event, { workspace })).report)).toEqual(['change/same-revision']);
    expect(workspace.cli(['--base', 'HEAD~1']).stdout).toContain('setup/no-base');
    library.write({ '.git': null });
    expect(codes((await hub.run(event, { workspace })).report)).toEqual(['setup/no-base']);
  });

  test('that is removed takes its rules with it', async () => {
    const { hub, local } = await withLibrary();
    hub.origin.git('rm', '-q', 'rules/library');
    const { report } = await hub.run(hub.push({}));
    expect([codes(report), codes(local())]).toEqual([['change/rule-removed'], ['change/rule-removed']]);
  });
});

test('two entries of a queue cannot give one revision two contents', async () => {
  const hub = await github(START);
  hub.origin.git('checkout', '-q', '-b', 'queue');
  hub.origin.commit({ 'rules/a.yml': loginFile({ revision: 2, severity: 'medium' }) });
  const payload = { merge_group: { base_sha: hub.tip(), base_ref: 'refs/heads/main' } };
  const found = async (revision) => {
    hub.origin.commit({ 'rules/a.yml': loginFile({ revision, severity: 'critical' }) });
    return codes((await hub.run({ name: 'merge_group', sha: hub.tip(), payload })).report);
  };
  expect([await found(2), await found(3)]).toEqual([['change/same-revision'], []]);
});

test('a push fails without its event file, or when the server fails to give its old tip', async () => {
  const hub = await github(START, { refuse: () => 500 });
  const event = hub.push({ 'notes.txt': 'x' }, { forced: true });
  const workspace = hub.checkout(event.sha);
  const blind = await hub.run(event, { workspace, env: { GITHUB_EVENT_PATH: hub.origin.path('absent') } });
  const { report } = await hub.run(event, { workspace });
  expect([codes(blind.report), codes(report)]).toEqual([['setup/no-base'], ['setup/no-base']]);
  expect(report.findings[0].message).toContain('Run the job again');
});

test.each(['workflow_run', 'issue_comment'])('under %s the verdict lands on the tested commit', async (name) => {
  const hub = await github(START);
  const { head, base } = hub.pullRequest({ 'rules/b.yml': failing(1, 'login.b') });
  const merge = hub.origin.git('commit-tree', '-p', base, '-p', head, '-m', `Merge ${head} into ${base}`, 'topic:');
  const event = { name, sha: base, payload: {} };
  for (const commit of [head, merge]) await hub.run(event, { workspace: hub.checkout(commit) });
  expect((await hub.run(event)).summary).toContain(`\`${base}\` of the default branch was tested`);
  expect(hub.api.runs.map((run) => `${run.head_sha} ${run.conclusion}`)).toEqual([
    `${head} failure`,
    `${head} failure`,
    `${base} success`,
  ]);
});
