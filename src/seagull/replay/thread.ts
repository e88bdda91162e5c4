// Seagull on a thread that has not read the rules or the contract.
import type { RebuiltLanguage } from '../../rules/replay/portable.js';
import { type Contract, type ContractField, contractField, type FieldFacts } from '../contract/contract.js';
import { EventClass } from '../contract/event-class.js';
import { seagullEvents } from './shapes.js';

export interface PortableContract extends Omit<Contract, 'fields'> {
  readonly fields: readonly FieldFacts[];
}

export function rebuiltSeagull(sent: PortableContract): RebuiltLanguage {
  const contract = { ...sent, fields: new Map(sent.fields.map((facts) => [facts.path, contractField(facts)])) };
  return {
    reader: seagullEvents(contract),
    field: (path) => contract.fields.get(path) as ContractField,
    source: (name) => ({ kind: 'plain', stages: [], accepts: new EventClass(contract, String(name)).accepts }),
  };
}
