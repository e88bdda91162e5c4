// The protobuf size of the largest detection that a rule on the built-in contract could produce.
import type { Field } from '../../rules/field.js';
import type { Rule, Window } from '../../rules/rule.js';
import { visit } from '../../rules/term.js';
import { byteLength } from '../../text/bytes.js';
import { SECOND } from '../../text/duration.js';
import { CLASS_FIELD } from '../contract/contract.js';
import type { SeagullRule } from '../rule.js';

export const HEAVIEST = 262_144;

const ENVELOPE = 752;
const CITED_EVENT = 66;
const COUNT_BLOCK = 24;
const SEQUENCE_BLOCK = 14;
const STAGE_BLOCK = 151;

const varint = (value: number): number => (value < 128 ? 1 : 1 + varint(Math.floor(value / 128)));
const nested = (size: number): number => 1 + varint(size) + size;
const text = (value: string): number => nested(byteLength(value));
const integer = (value: number | bigint): number => (Number(value) === 0 ? 0 : 1 + varint(Number(value)));
const sum = (sizes: readonly number[]): number => sizes.reduce((total, size) => total + size, 0);

function width({ kind, path, live }: Field): number {
  if (kind === 'text') return live?.longest ?? 0;
  if (kind === 'number') return 24;
  return path === CLASS_FIELD ? 14 : 11;
}

function windowSize({ within, groupBy }: Window): number {
  const groups = groupBy.map((field) => nested(text(field.path) + nested(width(field))));
  return nested(integer(within / SECOND) + integer(within % SECOND)) + sum(groups);
}

function evidenceSize({ stages }: Rule): number {
  const sizes = new Map<string, number>();
  for (const stage of stages) {
    visit(stage.term, (term, negated) => {
      if (term.kind !== 'predicate') return;
      const { field, operator } = term;
      const held = field.kind === 'text' ? 4 * width(field) + 2 : width(field);
      const size = nested(nested(field.path.length) + nested(operator.length) + (negated ? 2 : 0) + nested(held));
      sizes.set(`${field.path} ${operator} ${negated}`, size);
    });
  }
  return sum([...sizes.values()]);
}

/** The longest field adds under 17 kB for each condition, and all the rest of a rule under 12 kB. */
export function mayBeHeavy({ stages }: Rule): boolean {
  let conditions = 0;
  for (const { term } of stages) visit(term, ({ kind }) => (conditions += kind === 'predicate' ? 1 : 0));
  return 12_000 + 17_000 * conditions > HEAVIEST;
}

export function weightOf(rule: SeagullRule): number {
  const { texts, window, stages } = rule;
  const { source, technique } = texts;
  const origin = source.catalogue ? nested(text(source.catalogue) + text(source.identifier)) : 0;
  let weight = ENVELOPE + CITED_EVENT * stages.length + evidenceSize(rule);
  weight += nested(text(rule.id) + integer(rule.revision % 2n ** 32n) + text(texts.name) + origin);
  if (technique.id) weight += nested(text(technique.tactic) + text(technique.id) + text(technique.name));
  if (!window) return weight;
  if (rule.kind === 'count') return weight + nested(COUNT_BLOCK + integer(window.atLeast) + windowSize(window));
  const stageSizes = stages.map((stage) => nested(text(stage.name) + STAGE_BLOCK));
  return weight + nested(SEQUENCE_BLOCK + windowSize(window) + sum(stageSizes));
}
