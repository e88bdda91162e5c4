import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { GIT_ENV, project, ROOT } from '../../support/project.js';
import { checksServer } from './checks-server.js';
import { gitServer } from './git-server.js';
import { SETTINGS } from './rules.js';

export const TOKEN = 'stand-in-token-4f1c';
/** What the API answers a pull request from a fork. */
export const FORK = { status: 403, message: 'Resource not accessible by integration' };
const BUNDLE = path.join(ROOT, 'dist/action/index.js');

/** Runs a program without blocking the stand-in servers. */
export async function finished(program, args, options) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

/** The commands that a runner would find in a log. */
function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, properties = '', message] =
      /^\s*::([^ :]+) ?(.*?)::(.*)$/.exec(line) ?? /##\[(.*?)\]/.exec(line) ?? [];
    if (name === undefined) return [];
    const pairs = properties.split(',').map((pair) => pair.split(/=(.*)/s, 2).map(decodeURIComponent));
    return { name, message: decodeURIComponent(message ?? ''), ...Object.fromEntries(pairs.filter(([key]) => key)) };
  });
}

/** A private repository holding `files` on `main`, served on loopback beside a Checks API. */
export async function github(files, { api: script, hash = 'sha1', ...gitOptions } = {}) {
  const origin = project({ ...SETTINGS, ...files });
  origin.git('init', '-q', '-b', 'main', `--object-format=${hash}`);
  origin.commit();
  const api = await checksServer(TOKEN, script);
  const git = await gitServer(origin, TOKEN, gitOptions);
  const tip = (ref = 'HEAD') => origin.git('rev-parse', ref);

  return {
    origin,
    api,
    git,
    tip,

    /** Opens a pull request with `changes`, lets `main` move on by `meanwhile`, and makes the test merge. */
    pullRequest(changes, meanwhile = {}) {
      origin.git('checkout', '-q', '-B', 'topic');
      origin.commit(changes).git('checkout', '-q', 'main');
      origin.commit(meanwhile).git('checkout', '-q', '--detach');
      origin.git('merge', '-q', '--no-ff', '-m', 'test merge', 'topic');
      origin.git('update-ref', 'refs/pull/1/merge', 'HEAD');
      origin.git('checkout', '-q', 'main');
      const [sha, head, base] = ['refs/pull/1/merge', 'topic', 'main'].map(tip);
      const payload = { pull_request: { number: 1, head: { sha: head }, base: { sha: base, ref: 'main' } } };
      return { name: 'pull_request', sha, head, base, payload };
    },

    push(changes, more = {}) {
      const before = tip();
      origin.commit(changes);
      const payload = { ref: 'refs/heads/main', before, repository: { default_branch: 'main' }, ...more };
      return { name: 'push', sha: tip(), base: before, payload };
    },

    schedule: () => ({ name: 'schedule', sha: tip(), payload: {} }),

    /** A workspace as `actions/checkout` leaves it with `persist-credentials: false`. */
    checkout(commit, { depth = 1, sparse, into = '.' } = {}) {
      const workspace = project();
      const run = (...args) => workspace.git('-C', into, ...args);
      workspace.git('init', '-q', into);
      run('remote', 'add', 'origin', pathToFileURL(origin.dir).href);
      if (sparse) run('sparse-checkout', 'set', ...sparse);
      const history = depth > 0 ? [`--depth=${depth}`] : ['+refs/heads/*:refs/remotes/origin/*'];
      run('fetch', '-q', ...(sparse ? ['--filter=blob:none'] : []), 'origin', commit, ...history);
      run('checkout', '-q', '--detach', commit);
      run('remote', 'set-url', 'origin', `${git.url}/acme/detections`);
      return workspace;
    },

    /** Runs the bundle as a runner would. */
    async run(event, { workspace = project(), inputs = {}, env = {} } = {}) {
      const runner = project({
        'event.json': JSON.stringify(event.payload),
        output: '',
        summary: '',
        'temp/.keep': '',
      });
      const given = Object.entries({ token: TOKEN, ...inputs });
      const result = await finished(
        process.execPath,
        ['--import', new URL('short-waits.js', import.meta.url).href, BUNDLE],
        {
          cwd: workspace.dir,
          env: {
            ...GIT_ENV,
            PATH: process.env.PATH,
            GITHUB_API_URL: api.url,
            GITHUB_SERVER_URL: git.url,
            GITHUB_REPOSITORY: 'acme/detections',
            GITHUB_RUN_ID: '7',
            GITHUB_SHA: event.sha,
            GITHUB_EVENT_NAME: event.name,
            GITHUB_EVENT_PATH: runner.path('event.json'),
            GITHUB_OUTPUT: runner.path('output'),
            GITHUB_STEP_SUMMARY: runner.path('summary'),
            GITHUB_WORKSPACE: workspace.dir,
            RUNNER_TEMP: runner.path('temp'),
            ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
            ...env,
          },
        },
      );
      const pairs = runner.read('output').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
      const { report, ...outputs } = Object.fromEntries([...pairs].map(([, name, , value]) => [name, value]));
      return {
        ...result,
        runner,
        outputs,
        report: report && JSON.parse(fs.readFileSync(report, 'utf8')),
        summary: runner.read('summary'),
        commands: commandsIn(result.stdout + result.stderr),
      };
    },
  };
}

export const named = (commands, name) => commands.filter((command) => command.name === name);
export const methods = (hub) => hub.api.requests.map((request) => request.method);
