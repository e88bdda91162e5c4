import { nearest } from '../../text/nearest.js';
import { entryOf, isNull, type Mapping, type Node } from '../../yaml/node.js';

const MOVE_IT =
  'The engine reads every .yml and .yaml file in the tree, and would refuse the whole tree until this one is moved out. If it is not deployed, list it under `exclude`.';
const WRAP_IT =
  'A rule file starts with `schema_version: 1`, and lists its rules under `rules:`. Until then the engine would refuse the whole tree.';

/** Each kind of file with keys that it has. */
const SIGNATURES: readonly (readonly [string, readonly string[]])[] = [
  ['a Sigma rule', ['detection']],
  ['a Sigma rule', ['logsource']],
  ['a Sigma correlation rule', ['title', 'correlation']],
  ['a GitHub Actions workflow', ['jobs']],
  ['a Compose file', ['services']],
  ['a Kubernetes manifest', ['apiVersion', 'kind']],
  ['a Prometheus rule file', ['groups']],
  ['an OpenAPI description', ['openapi']],
  ['a Splunk detection', ['search', 'name']],
  ['a Sentinel rule', ['query', 'name']],
];

function valueOf(node: Node | undefined, key: string): Node | undefined {
  const value = entryOf(node, key)?.value;
  return value && !isNull(value) ? value : undefined;
}

function isRule(node: Node | undefined): boolean {
  return ['revision', 'class', 'match', 'sequence'].filter((key) => valueOf(node, key)).length >= 2;
}

/** For YAML that is no rule file at all, the one message that it gets; nothing for a rule file, however faulty. */
export function foreignMessage(root: Node): string | undefined {
  if (valueOf(root, 'schema_version') && valueOf(root, 'rules')) return undefined;
  if (isRule(root.kind === 'list' ? root.items[0] : root))
    return `This looks like a rule with no file around it. ${WRAP_IT}`;
  if (isNull(root)) return `This file holds an empty document. Delete what is in it, or write rules. ${WRAP_IT}`;
  const kind = root.kind === 'mapping' ? mappingKind(root) : otherKind(root);
  return kind && `This looks like ${kind}, not a rule file. ${MOVE_IT}`;
}

function otherKind(root: Node): string {
  if (root.kind !== 'list') return 'plain text';
  if (root.items.some((item) => valueOf(item, 'condition'))) return 'a Falco rule file';
  return root.items.some((item) => valueOf(item, 'hosts')) ? 'an Ansible playbook' : 'a YAML list';
}

function mappingKind(root: Mapping): string | undefined {
  const rules = valueOf(root, 'rules');
  const items = rules?.kind === 'list' ? rules.items : [];
  if (isRule(rules) || items.some(isRule)) return undefined;

  const keys = root.entries.map((entry) => entry.key);
  const known = SIGNATURES.find(([, needed]) => needed.every((key) => keys.includes(key)));
  if (known) return known[0];
  if (items.some((item) => valueOf(item, 'languages'))) return 'a Semgrep rule file';
  const ours = keys.filter((key) => nearest(key, ['schema_version', 'rules'])).length;
  const listsRules = !rules || (rules.kind === 'list' && items.length === 0);
  return ours > 0 && ours * 2 >= keys.length && listsRules ? undefined : 'some other YAML file';
}
