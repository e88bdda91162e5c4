import { RuleCache } from '../../gate/cache.js';
import { runGate } from '../../gate/gate.js';
import type { Report } from '../../report/report.js';
import type { Tree } from '../../source/tree.js';
import { treeAround } from '../../source/typed.js';
import type { Call } from '../call.js';
import type { ExitCode } from '../command-table.js';
import { deliver, deliveryOf } from '../deliver.js';
import { requestOf } from '../request.js';
import { watch } from '../watch/watch.js';

/** Bare `rulegate`, `test` and `evidence`. */
export async function run(call: Call): Promise<ExitCode> {
  const delivery = deliveryOf(call);
  const only = call.name === undefined ? undefined : call.name === 'test' ? 'rules' : 'evidence';
  const cache = new RuleCache();
  const check = async (tree: Tree): Promise<Report> => runGate(requestOf(call, only, tree), cache);
  if (call.switches.has('watch')) return watch(check, delivery);
  const tree = treeAround('.');
  return deliver(await check(tree), delivery, tree);
}
