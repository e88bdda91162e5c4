import { CLASS_FIELD, type Contract, type ContractField } from '../contract/contract.js';
import { SEVERITIES } from '../rule.js';
import {
  choice,
  described,
  duration,
  list,
  mapping,
  numeric,
  orEmpty,
  orNull,
  type Properties,
  ref,
  type Schema,
  text,
} from './parts.js';
import { hoverOf, literalOf } from './terms.js';

const TIMELINE = 'For a timeline case, which needs the setting `timelines: true`.';

/** A case cannot hold a zero value, since that reads as absent. */
function valueOf(field: ContractField): Schema {
  const literal = field.kind === 'truth' ? { const: true } : literalOf({ ...field, choices: field.choices?.slice(1) });
  return described(hoverOf(field), literal);
}

function eventFields(contract: Contract, schemaOf: (field: ContractField) => Schema): Properties {
  const fields = [...contract.fields.values()].filter((field) => field.path !== CLASS_FIELD);
  return Object.fromEntries(fields.map((field) => [field.path, schemaOf(field)]));
}

export function eventSchema(contract: Contract): Schema {
  return mapping('Fields by their whole dotted path. Any that is not named is absent.', eventFields(contract, valueOf));
}

function stepSchema(contract: Contract): Schema {
  return mapping('One event, or a run of them. A field overrides `shared`, and null removes it.', {
    at: duration('The time since the start of the case.'),
    after: duration('The time since the event before.'),
    repeat: orNull(numeric('How many events this step stands for. Goes with `every`.', 1)),
    every: duration('The time between repeated events.'),
    ...eventFields(contract, ({ path }) => orNull(ref(`event/properties/${path}`))),
  });
}

export function caseSchema(contract: Contract): Schema {
  const properties = {
    name: text('What the case shows. No two cases of a rule share a name.', 200),
    description: orNull(text('Why the case is here.', 2000, 0)),
    expect: choice('Whether the rule should match.', ['match', 'no_match']),
    severity: orEmpty(choice('The severity that the match must have.', SEVERITIES)),
    evidence: orNull(list('Exactly the fields that the match must rest on.', ref('field'))),
    event: orNull(described('The one event that the rule is asked about.', ref('event'))),
    events: orNull(list(`Events in the order that they arrive. ${TIMELINE}`, stepSchema(contract))),
    shared: orNull(described(`Fields that every event starts with. ${TIMELINE}`, ref('event'))),
    fires_on: orNull(list(`Exactly the events that fire. ${TIMELINE}`, numeric('The first event is 1.', 1))),
    detections: orNull(numeric(`How many detections there are. ${TIMELINE}`, 0)),
  };
  return {
    ...mapping('A case: an event, and what the rule should say of it.', properties, ['name', 'expect']),
    if: { required: ['events'] },
    else: { required: ['event'] },
  };
}
