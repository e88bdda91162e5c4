import { CaseReader } from '../../rules/read/case-reader.js';
import { readCases } from '../../rules/read/case.js';
import { among, atMost, every, filled, optional } from '../../rules/read/constraints.js';
import type { Keys } from '../../rules/read/keys.js';
import type { Case, WrittenEvent } from '../../rules/rule.js';
import type { SourceText } from '../../text/source-text.js';
import { entryOf, type Pair, type Scalar } from '../../yaml/node.js';
import type { FieldGuesser } from '../contract/likely-field.js';
import { SEVERITIES } from '../rule.js';
import { integerOf } from '../yaml/scalar-type.js';
import { MOST_FIELDS, readEvent, refuseClassless } from './event.js';
import { knownField } from './field.js';
import type { ReadOptions, SeagullReader } from './reader.js';

export const MOST_CASES = 64;
export const LONGEST_CASE_NAME = 200;

const CASE_TEXTS = {
  name: every(filled, atMost(LONGEST_CASE_NAME)),
  description: atMost(2000),
  severity: optional(among(SEVERITIES)),
};

/** Reads one file, with the events of its cases held to the contract. */
export class ContractReader extends CaseReader implements SeagullReader {
  ruleClass: string | undefined;
  guesser: FieldGuesser | undefined;
  readonly timelines: boolean;
  readonly mostFields = MOST_FIELDS;
  readonly caseTexts = CASE_TEXTS;

  constructor(
    file: SourceText,
    readonly options: ReadOptions,
  ) {
    super(file);
    this.timelines = options.timelines;
  }

  integerOf(text: string): bigint | undefined {
    return integerOf(text);
  }

  event(entries: readonly Pair[], owner: string, removes: boolean): WrittenEvent {
    return readEvent(this, entries, owner, removes);
  }

  isField(key: string): boolean {
    return this.options.contract.fields.has(key);
  }

  evidencePath({ text, at }: Scalar, part: string): string {
    return knownField(this, text, at, part)?.path ?? text;
  }
}

/** The cases under a rule's `tests`, less any that are refused. */
export function readTests(reader: SeagullReader, rule: Keys): Case[] {
  const items = rule.list('tests', MOST_CASES) ?? [];
  const cases = readCases(reader, items);
  if (reader.ruleClass === undefined && (!rule.get('class') || rule.text('class') === '')) {
    items.some((item, index) => {
      const event = entryOf(item, 'event')?.value;
      return event?.kind === 'mapping' && refuseClassless(reader, event.entries, `tests[${index}].event`);
    });
  }
  return cases;
}
