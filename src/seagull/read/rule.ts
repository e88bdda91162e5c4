import { among } from '../../rules/read/constraints.js';
import { isText, Keys } from '../../rules/read/keys.js';
import { chargeChecks } from '../../rules/read/timeline-budget.js';
import type { RuleItem } from '../../rules/ruleset.js';
import { formatNumber } from '../../text/words.js';
import { entryOf, type Node } from '../../yaml/node.js';
import type { SeagullRule } from '../rule.js';
import { readTests } from './cases.js';
import { findContradictions } from './contradictions.js';
import { readLogic } from './logic.js';
import { readMetadata } from './metadata.js';
import type { SeagullReader } from './reader.js';
import { HEAVIEST, mayBeHeavy, weightOf } from './weight.js';

const KEYS = [
  ...['id', 'revision', 'name', 'description', 'class', 'severity', 'status', 'match', 'count', 'sequence', 'tests'],
  ...['technique', 'source', 'tags', 'references', 'false_positives', 'response'],
];

export function readRule(reader: SeagullReader, node: Node, index: number): RuleItem<SeagullRule> {
  const written = entryOf(node, 'id')?.value;
  const item = { id: written && isText(written) ? written.text : '', at: written?.at ?? node.at };
  const before = reader.refusals;
  reader.rule = item.id;
  const keys = Keys.of(reader, node, '', KEYS, 'A rule');
  if (!keys) return item;

  const { contract, classes } = reader.options;
  const { id, revision, severity, status, texts } = readMetadata(reader, keys);
  const ruleClass = keys.text('class', among([...contract.classes.keys()]));
  reader.ruleClass = ruleClass;
  const { kind, stages, window } = readLogic(reader, keys);
  const cases = readTests(reader, keys);
  chargeChecks(reader, stages, cases);
  for (const { term } of stages) {
    for (const { group, message } of findContradictions(term)) {
      reader.refuse('refused/contradiction', group.at, `${group.part}.${group.kind}`, message);
    }
  }
  const eventClass = classes.get(ruleClass ?? '');
  if (reader.refusals > before || !eventClass) return item;

  const rule: SeagullRule = {
    id,
    revision,
    severity,
    status,
    active: status === 'active',
    texts,
    kind,
    accepts: eventClass.accepts,
    stages,
    window,
    class: eventClass.name,
    classNumber: contract.classes.get(eventClass.name) ?? 0,
    cases,
    file: reader.file,
    index,
    at: { id: item.at, revision: keys.offset('revision'), status: keys.offset('status') },
  };
  const weight = contract.builtIn && mayBeHeavy(rule) ? weightOf(rule) : 0;
  if (weight <= HEAVIEST) return { id: item.id, at: item.at, rule };
  const size = `${formatNumber(weight)} bytes, and the engine allows ${formatNumber(HEAVIEST)}`;
  const fault = `could give a detection of ${size}. Ask fewer different questions of long fields.`;
  keys.refuse(rule.kind === 'sequence' ? 'sequence' : 'match', fault, 'refused/too-heavy');
  return item;
}
