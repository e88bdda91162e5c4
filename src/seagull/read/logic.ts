// `match`, `count` and `sequence`: the keys that decide when a rule fires.
import { atMost, every, filled } from '../../rules/read/constraints.js';
import { Keys, subpart } from '../../rules/read/keys.js';
import type { Stage, Window } from '../../rules/rule.js';
import { HOUR } from '../../text/duration.js';
import { formatNumber, inBackticks } from '../../text/words.js';
import type { Node } from '../../yaml/node.js';
import { AGENT_FIELD, CLASS_FIELD, type ContractField, ID_FIELD, TENANT_FIELD } from '../contract/contract.js';
import type { SeagullRule } from '../rule.js';
import { readableField } from './field.js';
import type { SeagullReader } from './reader.js';
import { readTerm } from './term.js';

export const THRESHOLDS = { least: 2, most: 4096 };
export const STAGES = { least: 2, most: 8 };
export const LONGEST_WINDOW = 24n * HOUR;
export const MOST_GROUP_FIELDS = 8;
const STAGE_NAME = every(filled, atMost(80));

export const UNGROUPABLE: ReadonlyMap<string, string> = new Map([
  [CLASS_FIELD, 'a rule sees only its own class'],
  [ID_FIELD, 'each event would be a group of its own'],
  [TENANT_FIELD, 'tenants are always kept apart'],
]);

/** `stages` holds only those that were not refused. */
export function readLogic(reader: SeagullReader, rule: Keys): Pick<SeagullRule, 'kind' | 'stages' | 'window'> {
  const count = inUse(rule.mapping('count', ['at_least', 'within', 'group_by']), 'at_least');
  const sequence = inUse(rule.mapping('sequence', ['stages', 'within', 'group_by']), 'stages');
  const window = count && readWindow(reader, count, readThreshold(count), 'at_least');
  if (!sequence) {
    const unsure = rule.isMisspelt('sequence') || (rule.get('sequence')?.kind ?? 'mapping') !== 'mapping';
    const stage = unsure && !rule.get('match') ? undefined : readStage(reader, rule, '');
    return { kind: count ? 'count' : 'plain', stages: stage ? [stage] : [], window };
  }

  if (rule.get('match')) readStage(reader, rule, '');
  if (rule.get('match') || count) {
    rule.refuse('sequence', `cannot go with ${count ? '`count`' : '`match`'}: each stage has its own \`match\`.`);
  }
  const items = sequence.list('stages', STAGES.most);
  if (items && items.length < STAGES.least) sequence.refuse('stages', `needs at least ${STAGES.least} stages.`);
  const stages = readStages(reader, items ?? []);
  return { kind: 'sequence', stages, window: readWindow(reader, sequence, stages.length, 'stages') };
}

/** The engine passes over a block whose values are all zero or empty. */
function inUse(block: Keys | undefined, size: 'at_least' | 'stages'): Keys | undefined {
  if (!block) return undefined;
  const amount = size === 'at_least' ? block.whole(size) : block.list(size)?.length;
  const unused = Number(amount) === 0 && block.duration('within') === 0n && block.list('group_by')?.length === 0;
  return unused ? undefined : block;
}

function readThreshold(count: Keys): number {
  const threshold = count.whole('at_least');
  const { least, most } = THRESHOLDS;
  if (threshold !== undefined && (threshold < least || threshold > most)) {
    const cure = threshold === 1n ? ' To fire on every event, delete `count`.' : '';
    count.refuse('at_least', `must be from ${least} to ${formatNumber(most)}.${cure}`);
  }
  return Number(threshold);
}

function readWindow(reader: SeagullReader, block: Keys, atLeast: number, sizeKey: string): Window {
  const within = block.duration('within');
  if (within !== undefined && (within <= 0n || within > LONGEST_WINDOW)) {
    block.refuse('within', 'must be a duration above zero and up to `24h`, such as `5m`.');
  }
  const groupBy: ContractField[] = [];
  block.eachText('group_by', MOST_GROUP_FIELDS, ({ text, at }, part) => {
    const field = readableField(reader, text, at, part);
    if (!field) return;
    const fault = groupBy.includes(field) ? 'it is listed already' : UNGROUPABLE.get(text);
    if (fault)
      reader.refuse('refused/invalid-value', at, part, `Delete ${inBackticks(text)} from \`group_by\`: ${fault}.`);
    else groupBy.push(field);
  });
  const { contract, engine } = reader.options;
  const [tenant, id, sender] = [TENANT_FIELD, ID_FIELD, AGENT_FIELD].map((path) => contract.fields.get(path));
  const written = {
    within: block.written('within'),
    groupBy: block.written('group_by'),
    atLeast: block.written(sizeKey),
  };
  const identity = id && { id, sender };
  return { within: within ?? 0n, groupBy, atLeast, capacity: engine.observations, tenant, identity, written };
}

function readStages(reader: SeagullReader, items: readonly Node[]): Stage[] {
  const names = new Set<string | undefined>();
  return items.flatMap((item, index) => {
    const keys = Keys.of(reader, item, `sequence.stages[${index}]`, ['name', 'match'], 'A stage');
    if (!keys) return [];
    const name = keys.text('name', STAGE_NAME);
    if (name !== undefined && names.has(name)) keys.refuse('name', 'is that of an earlier stage. Rename one.');
    names.add(name);
    return readStage(reader, keys, name ?? '') ?? [];
  });
}

function readStage(reader: SeagullReader, owner: Keys, name: string): Stage | undefined {
  const node = owner.get('match');
  if (!node)
    return owner.isMisspelt('match') ? undefined : owner.refuse('match', 'is missing: say which events count.');
  const term = readTerm(reader, node, subpart(owner.part, 'match'));
  return term && { name, term, file: reader.file, at: owner.part === '' ? node.at : owner.at, part: owner.part };
}
