import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';

import { times } from '../generate/random.js';
import { pullRequest } from '../generate/repository.js';
import { rulesOf } from '../generate/rules.js';
import { grouped, verdictOn } from '../measure/entrants.js';
import { race } from '../measure/race.js';
import { ACTION, bareAction, runnerFor } from '../measure/runner.js';
import { headline, memoryUnder, plain, resultOf, within } from '../rows.js';

const UNRELATED = { files: 200, bytes: 1e6 };

/** Our step on a pull request. It must reach its verdict, and deliver it as a check run. */
async function stepOn(rules, { failing, others } = {}) {
  const run = await runnerFor(pullRequest(rules, others));
  const step = async (options) => {
    const result = await run(ACTION, { ...verdictOn(rules, failing), ...options });
    assert.equal(result.requests[0]?.conclusion, failing ? 'failure' : 'success', 'no check run gave the verdict');
    return result;
  };
  return { run, step };
}

async function* threeRules(runs) {
  const { run, step } = await stepOn(rulesOf(3));
  const bare = await bareAction(run);
  const result = await race({ step, fetching: () => step({ checkedOut: false }), bare }, runs.short);
  yield within('3 rules, checked out', result.step, 'bare action', result.bare, 2);
  yield headline(
    within('The action on 3 rules, with its own checkout', result.fetching, 'bare action', result.bare, 2),
  );
}

async function fiftyFindings() {
  const { step } = await stepOn(rulesOf(10, { failing: 1 }), { failing: 1 });
  const { requests } = await step({ event: 'workflow_dispatch' });
  assert.equal(requests.flatMap((body) => body?.output.annotations ?? []).length, 50);
  return {
    work: '50 findings: API requests',
    ours: requests.length,
    target: 1,
    result: resultOf(requests.length === 1),
  };
}

async function unrelatedFiles() {
  const others = Object.fromEntries(
    times(UNRELATED.files, (index) => [`media/${index}.bin`, randomBytes(UNRELATED.bytes)]),
  );
  const { step } = await stepOn(rulesOf(3), { others });
  const { fetched } = await step({ checkedOut: false });
  assert(fetched > 0, 'nothing came from the git server');
  return {
    work: 'Own checkout beside 200 MB of other files: fetched',
    ours: `${grouped(fetched)} bytes`,
    target: 'less than one of them',
    result: resultOf(fetched < UNRELATED.bytes),
  };
}

export async function* measure(runs) {
  yield* threeRules(runs);
  const entrants = { few: (await stepOn(rulesOf(300))).step, many: (await stepOn(rulesOf(3000))).step };
  const { few, many } = await race(entrants, runs.long);
  yield plain('300 rules, checked out', few);
  yield plain('3,000 rules, checked out', many);
  yield memoryUnder('3,000 rules', many, 300e6);
  yield await fiftyFindings();
  yield await unrelatedFiles();
}
