import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { GIT_ENV, project, ROOT } from '../../support/project.js';
import { finished, TOKEN } from '../support/github.js';

export const GATE = fs.readFileSync(path.join(ROOT, '.github/workflows/gate.yml'), 'utf8');

/** The real workflow with the two values filled in that act leaves empty. */
export const FILLED_GATE = GATE.replaceAll('${{ job.workflow_repository }}', 'OWNER/rulegate').replaceAll(
  '${{ job.workflow_sha }}',
  'f'.repeat(40),
);

/** Stands in for actions/checkout: copies rulegate's root manifest and the folder asked for to the path asked for. */
const CHECKOUT = `
name: checkout
description: stand-in
inputs:
  repository: { description: x }
  ref: { description: x }
  path: { description: x }
  sparse-checkout: { description: x }
  persist-credentials: { description: x }
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        test '\${{ inputs.repository }}@\${{ inputs.ref }}' = OWNER/rulegate@${'f'.repeat(40)}
        target="$GITHUB_WORKSPACE/\${{ inputs.path }}"
        git init -q "$target"
        cd '${ROOT}' && cp -r --parents action.yml '\${{ inputs.sparse-checkout }}' "$target"
`;

/** Runs the workflow text `caller` for an event of the stand-in `hub`, with `gate` as the reusable workflow. */
export async function act(hub, event, caller, gate = FILLED_GATE) {
  if (Object.keys(os.networkInterfaces()).some((name) => name !== 'lo')) {
    throw new Error('act must run where there is only loopback: use .ci/act');
  }
  const scratch = project({
    'event.json': JSON.stringify(event.payload),
    'checkout/action.yml': CHECKOUT,
    'rulegate/.github/workflows/gate.yml': gate,
    'home/.keep': '',
  });
  const workspace = hub.checkout(event.sha).write({ '.github/workflows/caller.yml': caller });
  const [, checkout] = /uses: (actions\/checkout@\w+)/.exec(gate);
  const [, major] = /OWNER\/rulegate\S*@(\S+)/.exec(caller);
  for (const part of ['action.yml', 'dist/action']) {
    fs.cpSync(path.join(ROOT, part), scratch.path(`rulegate/${part}`), { recursive: true });
  }
  const env = {
    GITHUB_API_URL: hub.api.url,
    GITHUB_SERVER_URL: hub.git.url,
    GITHUB_REPOSITORY: 'acme/detections',
    SHA_REF: event.sha,
  };
  const args = [
    [event.name, '-e', scratch.path('event.json'), '-W', '.github/workflows/caller.yml'],
    ['-P', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-offline-mode'],
    ['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ['-s', `GITHUB_TOKEN=${TOKEN}`, '--github-instance', new URL(hub.git.url).host],
    ['--local-repository', `${checkout}=${scratch.path('checkout')}`],
    ['--local-repository', `OWNER/rulegate@${major}=${scratch.path('rulegate')}`],
    Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const { status, stdout, stderr } = await finished('act', args.flat(), {
    cwd: workspace.dir,
    env: {
      ...GIT_ENV,
      PATH: process.env.PATH,
      HOME: scratch.path('home'),
      ACT_DISABLE_VERSION_CHECK: '1',
      DOCKER_HOST: `unix://${scratch.path('none.sock')}`,
    },
  });
  return { status, log: stdout + stderr };
}
