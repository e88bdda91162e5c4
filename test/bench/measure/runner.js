import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { build } from 'rolldown';
import { timed } from './race.js';
import { ENV, folder, ROOT } from './scratch.js';

export const ACTION = path.join(ROOT, 'dist/action/index.js');

/** The entrant for an action that only loads GitHub's packages and sends one request. `run` is from `runnerFor`. */
export async function bareAction(run) {
  const file = path.join(folder({}), 'index.mjs');
  const input = path.join(ROOT, 'test/bench/probes/bare-action.js');
  await build({ input, platform: 'node', logLevel: 'silent', output: { file, codeSplitting: false } });
  return () => run(file, { prints: [/Made check run 1/] });
}

async function onLoopback(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

/**
 * What a runner gives an action, on loopback: an API that accepts every check run, and `git daemon` serving the
 * repository that `pullRequest` made.
 */
export async function runnerFor({ dir, base, head, merge }) {
  const traffic = { requests: [], sockets: [] };
  const api = http.createServer(async (request, response) => {
    traffic.requests.push(await json(request).catch(() => undefined));
    response.writeHead(201, { 'content-type': 'application/json' }).end('{"id":1}');
  });
  const daemon = net.createServer((socket) => {
    const config = ['-c', 'uploadpack.allowFilter=true'];
    const args = ['daemon', '--inetd', '--export-all', '--log-destination=none', `--interpolated-path=${dir}`];
    const child = spawn('git', [...config, ...args], { env: ENV, stdio: ['pipe', 'pipe', 'ignore'] });
    socket.setNoDelay().on('error', () => child.kill());
    child.stdin.on('error', () => socket.end());
    socket.pipe(child.stdin);
    child.stdout.pipe(socket);
    traffic.sockets.push(socket);
  });
  const payload = { pull_request: { number: 1, head: { sha: head }, base: { sha: base, ref: 'main' } } };
  const job = {
    GITHUB_API_URL: `http://${await onLoopback(api)}`,
    GITHUB_SERVER_URL: `git://${await onLoopback(daemon)}`,
    GITHUB_REPOSITORY: 'example/detections',
    GITHUB_SHA: merge,
    GITHUB_RUN_ID: '1',
    INPUT_TOKEN: 'stand-in',
  };

  /** Runs a bundle as one step. Beside the time, it gives the API's `requests` and the bytes `fetched` from git. */
  return async (bundle, { event = 'pull_request', checkedOut = true, ...expected } = {}) => {
    const temp = folder({ 'event.json': JSON.stringify(payload), output: '', summary: '' });
    const cwd = checkedOut ? dir : folder();
    const env = {
      ...job,
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: path.join(temp, 'event.json'),
      GITHUB_OUTPUT: path.join(temp, 'output'),
      GITHUB_STEP_SUMMARY: path.join(temp, 'summary'),
      GITHUB_WORKSPACE: cwd,
      RUNNER_TEMP: temp,
    };
    const result = await timed([process.execPath, bundle], { cwd, env, ...expected });
    const fetched = traffic.sockets.splice(0).reduce((sum, socket) => sum + socket.bytesWritten, 0);
    return { ...result, requests: traffic.requests.splice(0), fetched };
  };
}
