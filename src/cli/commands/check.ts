import { runGate } from '../../gate/gate.js';
import type { Call } from '../call.js';
import type { ExitCode } from '../command-table.js';
import { deliver, deliveryOf } from '../deliver.js';
import { requestOf } from '../request.js';

/** Bare `rulegate`, `test` and `evidence`. */
export async function run(call: Call): Promise<ExitCode> {
  const delivery = deliveryOf(call);
  const only = call.name === undefined ? undefined : call.name === 'test' ? 'rules' : 'evidence';
  return deliver(await runGate(await requestOf(call, only)), delivery);
}
