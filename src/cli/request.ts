import type { GateRequest } from '../settings/request.js';
import { oneOf } from '../settings/usage.js';
import { mergeBase } from '../source/base.js';
import type { Tree } from '../source/tree.js';
import { treeAround, typedInput, typedPath } from '../source/typed.js';
import type { Call } from './call.js';

/** What a call asks of the gate. Its paths name rule files, unless `only` is `evidence`. */
export function requestOf(
  { paths, values, lists }: Call,
  only?: GateRequest['only'],
  tree: Tree = treeAround('.'),
): GateRequest {
  const inTree = (typed: string): string => typedInput(tree, '.', typed);
  const scope = values['evidence-scope'];
  return {
    tree,
    only,
    config: values.config && inTree(values.config),
    overrides: {
      ...(paths.length > 0 && { [only ?? 'rules']: paths.map(inTree) }),
      exclude: lists.exclude?.map((glob) => typedPath(tree, '.', glob)),
      contract: values.contract && inTree(values.contract),
      contract_message: values['contract-message'],
      language: values.language,
      untested: values.untested,
    },
    evidenceScope: scope === undefined ? undefined : oneOf('--evidence-scope', scope, ['auto', 'all'] as const),
    filter: values.filter,
    base: values.base ? mergeBase(tree.root, values.base) : undefined,
  };
}
