import { among, atMost, type Constraint, every, filled, matching } from '../../rules/read/constraints.js';
import { isText, type Keys } from '../../rules/read/keys.js';
import { type SeagullRule, SEVERITIES, STATUSES } from '../rule.js';
import { identifier } from './identifier.js';
import { link } from './link.js';
import type { SeagullReader } from './reader.js';

export const TACTICS = [
  'reconnaissance',
  'resource_development',
  'initial_access',
  'execution',
  'persistence',
  'privilege_escalation',
  'defense_evasion',
  'credential_access',
  'discovery',
  'lateral_movement',
  'collection',
  'command_and_control',
  'exfiltration',
  'impact',
];

const unversioned: Constraint = (id) =>
  /[._]v\d+$/.test(id) ? 'may not end in a version. Drop the ending, and raise `revision` instead.' : undefined;
const title = every(filled, atMost(200));

const TEXTS = {
  id: every(identifier, unversioned),
  name: title,
  description: every(filled, atMost(2000)),
  false_positives: atMost(2000),
  response: atMost(2000),
  severity: among(SEVERITIES),
  status: among(STATUSES),
};
const TECHNIQUE = {
  tactic: among(TACTICS),
  id: matching(/^T\d{4}(\.\d{3})?$/, 'an ATT&CK id such as `T1110` or `T1110.001`'),
  name: title,
};
const SOURCE = { catalogue: identifier, identifier: title };
const REFERENCE = every(atMost(500), link);

type Metadata = Pick<SeagullRule, 'id' | 'revision' | 'severity' | 'status' | 'texts'>;

/** What is refused reads as empty here: the caller drops the whole rule. */
export function readMetadata(reader: SeagullReader, keys: Keys): Metadata {
  const text = (key: keyof typeof TEXTS): string => keys.text(key, TEXTS[key]) ?? '';
  const id = text('id');
  const revision = keys.whole('revision');
  if (revision !== undefined && revision < 1n)
    keys.refuse('revision', 'must be 1 or more. A new rule has `revision: 1`.');
  const [name, description] = [text('name'), text('description')];
  const [falsePositives, response] = [text('false_positives'), text('response')];
  return {
    id,
    revision: revision ?? 0n,
    severity: text('severity') as SeagullRule['severity'],
    status: text('status') as SeagullRule['status'],
    texts: {
      name,
      description,
      falsePositives,
      response,
      technique: allOrNone(reader, keys, 'technique', TECHNIQUE),
      source: allOrNone(reader, keys, 'source', SOURCE),
      tags: keys.texts('tags', 32, identifier),
      references: keys.texts('references', 16, REFERENCE),
    },
  };
}

/** A mapping whose texts are all given, or all empty. */
function allOrNone<Key extends string>(
  reader: SeagullReader,
  rule: Keys,
  name: string,
  constraints: Readonly<Record<Key, Constraint>>,
): Record<Key, string> {
  const names = Object.keys(constraints) as Key[];
  const keys = rule.mapping(name, names);
  const lacking = names.filter((key) => {
    const node = keys?.get(key);
    return node ? isText(node) && node.text === '' : !keys?.isMisspelt(key);
  });
  if (keys && lacking.length > 0 && lacking.length < names.length) {
    const message = `\`${name}\` lacks \`${lacking.join('` and `')}\`. Give all of its keys, or leave it out.`;
    reader.refuse('refused/missing-key', keys.at, name, message);
  }
  const texts = {} as Record<Key, string>;
  for (const key of names) texts[key] = lacking.includes(key) ? '' : (keys?.text(key, constraints[key]) ?? '');
  return texts;
}
