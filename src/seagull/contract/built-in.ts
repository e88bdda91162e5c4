import data from '../../../schemas/contract.json' with { type: 'json' };
import { type Contract, contractField, type FieldFacts } from './contract.js';

export const BUILT_IN_CONTRACT: Contract = {
  message: data.message,
  builtIn: true,
  unreadable: new Map(),
  declared: data.fields.length,
  classes: new Map(Object.entries(data.classes)),
  fields: new Map((data.fields as FieldFacts[]).map((facts) => [facts.path, contractField(facts)])),
};
