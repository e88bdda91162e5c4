import {
  choice,
  described,
  list,
  mapping,
  matching,
  orEmpty,
  orNull,
  type Properties,
  ref,
  type Schema,
  text,
} from '../../rules/schema-parts.js';
import type { Contract } from '../contract/contract.js';
import { IDENTIFIER, LONGEST_IDENTIFIER } from '../read/identifier.js';

import { TACTICS } from '../read/metadata.js';
import { SEVERITIES, STATUSES } from '../rule.js';
import { type SchemaFields, schemaFields } from './fields.js';
import { duration, numeric } from './parts.js';
import { termSchema } from './terms.js';

const REQUIRED = ['id', 'revision', 'name', 'description', 'class', 'severity', 'status'];
const TIMELINE = 'For a timeline case, which needs the setting `timelines: true`.';

/** The JSON Schema of a rule file that is written against `contract`. */
export function editorSchema(contract: Contract): Schema {
  const fields = schemaFields(contract);
  const top = {
    schema_version: { description: 'The version of the rule language.', const: 1 },
    rules: list('The rules of this file.', ref('rule')),
  };
  const about = `Detection rules with their cases, for events of type ${contract.message}. Written by \`rulegate schema\`.`;
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'rulegate rule file',
    ...mapping(about, top, Object.keys(top)),
    // A file with only comments loads.
    type: ['object', 'null'],
    definitions: {
      rule: ruleSchema(contract),
      term: termSchema(fields),
      case: caseSchema(fields),
      event: eventSchema(fields),
      ...fields.definitions,
    },
  };
}

function ruleSchema(contract: Contract): Schema {
  const properties = {
    id: identifier("The rule's lasting name, unique in the ruleset and with no version at its end."),
    revision: numeric('Raise it whenever anything but the cases changes, or production refuses the rule.', 1),
    name: text('The title of a detection.', 200),
    description: text('What the rule finds.', 2000),
    class: choice('The class of events that the rule sees.', [...contract.classes.keys()]),
    severity: choice('How urgent a detection is.', SEVERITIES),
    status: choice('Only an active rule sees production events. Cases run whatever the status.', STATUSES),
    ...logic(),
    tests: orNull(list('The cases that the rule was written for.', ref('case'), 64)),
    ...background(),
  };
  return {
    ...mapping('A detection rule.', properties, REQUIRED),
    if: { required: ['sequence'] },
    else: { required: ['match'] },
  };
}

function logic(): Properties {
  const window = {
    within: duration('The length of the window, up to 24h.'),
    group_by: orNull(list('Events are taken together only when they agree in these fields.', ref('groupField'), 8)),
  };
  const stage = {
    name: text('What happens at this stage.', 80),
    match: described('The condition for this stage.', ref('term')),
  };
  return {
    match: orNull(described('The condition that an event must meet. A sequence has none of its own.', ref('term'))),
    count: orNull(
      mapping('Fires only when enough matching events fall in one window.', {
        at_least: orNull(numeric('How many matching events it takes, from 2 to 4096.', 0, 4096)),
        ...window,
      }),
    ),
    sequence: orNull(
      mapping('Fires when its stages happen in order, in one window.', {
        stages: orNull(list('From 2 to 8 stages.', mapping('A stage.', stage, Object.keys(stage)), 8)),
        ...window,
      }),
    ),
  };
}

function background(): Properties {
  const link = matching('A link.', '^[hH][tT][tT][pP][sS]?://', 'a link that starts with http:// or https://');
  return {
    technique: orNull(
      mapping('The MITRE ATT&CK technique. Give all three keys, or none.', {
        tactic: orEmpty(choice("The technique's tactic.", TACTICS)),
        id: orEmpty(matching("The technique's id.", '^T[0-9]{4}(\\.[0-9]{3})?$', 'an id such as T1110 or T1110.001')),
        name: orEmpty(text("The technique's name.", 200)),
      }),
    ),
    source: orNull(
      mapping('Where the rule was taken from. Give both keys, or none.', {
        catalogue: orEmpty(identifier('The catalogue that it came from.')),
        identifier: orEmpty(text('Its id in that catalogue.', 200)),
      }),
    ),
    tags: orNull({ ...list('Words to find the rule by.', identifier('A tag.'), 32), uniqueItems: true }),
    references: orNull({ ...list('Links to further reading.', link, 16), uniqueItems: true }),
    false_positives: orNull(text('Harmless things that also match.', 2000, 0)),
    response: orNull(text('What to do about a detection.', 2000, 0)),
  };
}

function identifier(description: string): Schema {
  const form = 'lower-case letters and digits joined by . or _, starting with a letter';
  return { ...matching(description, IDENTIFIER.source, form), maxLength: LONGEST_IDENTIFIER };
}

function eventSchema({ event, unlisted }: SchemaFields): Schema {
  return { ...mapping('Fields by their whole dotted path. Any that is not named is absent.', event), ...unlisted };
}

function stepSchema({ step, unlisted }: SchemaFields): Schema {
  const properties = {
    at: duration('The time since the start of the case.'),
    after: duration('The time since the event before.'),
    repeat: orNull(numeric('How many events this step stands for. Goes with `every`.', 1)),
    every: duration('The time between repeated events.'),
    ...step,
  };
  return {
    ...mapping('One event, or a run of them. A field overrides `shared`, and null removes it.', properties),
    ...unlisted,
  };
}

function caseSchema(fields: SchemaFields): Schema {
  const properties = {
    name: text('What the case shows. No two cases of a rule share a name.', 200),
    description: orNull(text('Why the case is here.', 2000, 0)),
    expect: choice('Whether the rule should match.', ['match', 'no_match']),
    severity: orEmpty(choice('The severity that the match must have.', SEVERITIES)),
    evidence: orNull(list('Exactly the fields that the match must rest on.', ref('field'))),
    event: orNull(described('The one event that the rule is asked about.', ref('event'))),
    events: orNull(list(`Events in the order that they arrive. ${TIMELINE}`, stepSchema(fields))),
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
