import { formatNumber } from '../../text/words.js';
import { findContradictions } from './contradictions.js';
import { HEAVIEST, mayBeHeavy, weightOf } from './weight.js';
import type { Rule } from '../../rules/rule.js';
import { entryOf, type Node } from '../../yaml/node.js';
import { readCases } from './case.js';
import { among } from './constraints.js';
import { isText, Keys } from './keys.js';
import { readLogic } from './logic.js';
import { readMetadata } from './metadata.js';
import type { Reader } from './reader.js';
import { chargeChecks } from './timeline-budget.js';

const KEYS = [
  ...['id', 'revision', 'name', 'description', 'class', 'severity', 'status', 'match', 'count', 'sequence', 'tests'],
  ...['technique', 'source', 'tags', 'references', 'false_positives', 'response'],
];

/** An item of `rules`. */
export interface RuleItem {
  /** The id as written, valid or not; empty when there is none. */
  readonly id: string;
  readonly at: number;
  /** Absent when it was refused. */
  readonly rule?: Rule;
}

export function readRule(reader: Reader, node: Node, index: number): RuleItem {
  const written = entryOf(node, 'id')?.value;
  const item = { id: written && isText(written) ? written.text : '', at: written?.at ?? node.at };
  const before = reader.refusals;
  reader.rule = item.id;
  const keys = Keys.of(reader, node, '', KEYS, 'A rule');
  if (!keys) return item;

  const { contract } = reader.options;
  const metadata = readMetadata(reader, keys);
  const ruleClass = keys.text('class', among([...contract.classes.keys()]));
  reader.ruleClass = ruleClass;
  const logic = readLogic(reader, keys);
  const cases = readCases(reader, keys);
  chargeChecks(reader, logic.stages, cases);
  for (const { term } of logic.stages) {
    for (const { group, message } of findContradictions(term)) {
      reader.refuse('refused/contradiction', group.at, `${group.part}.${group.kind}`, message);
    }
  }
  if (reader.refusals > before || ruleClass === undefined) return item;

  // Spreading the parts instead would cost a twentieth of a large run.
  const rule: Rule = {
    id: metadata.id,
    revision: metadata.revision,
    name: metadata.name,
    description: metadata.description,
    falsePositives: metadata.falsePositives,
    response: metadata.response,
    severity: metadata.severity,
    status: metadata.status,
    technique: metadata.technique,
    source: metadata.source,
    tags: metadata.tags,
    references: metadata.references,
    kind: logic.kind,
    stages: logic.stages,
    window: logic.window,
    class: ruleClass,
    classNumber: contract.classes.get(ruleClass) ?? 0,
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
