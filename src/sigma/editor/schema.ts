// The schema may pass what rulegate refuses, but must never mark what loads. So it allows unknown keys and words in any
// case, and requires no key that a template (`action: global`) could supply.
import {
  besides,
  choice,
  described,
  list,
  matching,
  orNull,
  type Properties,
  ref,
  type Schema,
} from '../../rules/schema-parts.js';
import { COMPARISONS, CORRELATION_TYPES } from '../correlation/read.js';
import { MODIFIERS } from '../read/modifiers.js';
import { LEVELS, STATUSES } from '../rule.js';
import { caseSchema, exemplarsSchema } from './cases.js';

const MODIFIER_NAMES = [...MODIFIERS.keys()];

const words = (description: string): Schema => orNull({ description, type: 'string' });
const anyList = (description: string): Schema => orNull(list(description, {}));
const oneOrMore = (description: string): Schema => ({ description, type: ['string', 'array', 'null'] });

/** The JSON Schema of one document of a Sigma file: a rule, a correlation or a filter, with its cases. */
export function sigmaSchema(): Schema {
  const level = inAnyCase('How urgent a detection is.', LEVELS);
  const exemplars = { 'rsigma.exemplars': ref('exemplars') };
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Sigma rule with cases',
    ...open('A Sigma rule, correlation or filter. Written by `rulegate schema`.', {
      ...background(),
      level,
      logsource: open('The events that the rule is run on.', {
        category: words('The sort of event, such as `process_creation`.'),
        product: words('What writes the log, such as `windows`.'),
        service: words('One log of that product, such as `security`.'),
        definition: words('What must be set up for these events to be logged.'),
      }),
      detection: selections('Named selections, and the condition that joins them.', {
        condition: oneOrMore('Selections joined by `and`, `or`, `not`, `1 of` and `all of`.'),
      }),
      filter: selections('A further condition for other rules.', {
        rules: oneOrMore('The ids or names of the rules, or `any`.'),
        condition: words('It is added with `and`, so an exclusion starts with `not`.'),
      }),
      correlation: correlation(),
      tests: orNull(list('The cases that the rule was written for.', ref('case'))),
      regression_tests_path: words("The `info.yml` that lists the rule's recorded samples."),
      custom_attributes: { description: 'Keys for other tools.', properties: exemplars },
      ...exemplars,
    }),
    definitions: { selection: selection(), case: caseSchema(level), exemplars: exemplarsSchema() },
  };
}

function open(description: string, properties: Properties): Schema {
  return { description, type: ['object', 'null'], properties };
}

function inAnyCase(description: string, names: readonly string[]): Schema {
  const spelt = names.join('|').replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
  return besides(choice(description, names), { type: ['string', 'null'], pattern: `^(${spelt})$` });
}

function background(): Properties {
  return {
    title: { ...words('What people see of the rule.'), maxLength: 256 },
    id: words('A UUID that stays with the rule.'),
    name: words('A name by which correlations and filters can refer to the rule.'),
    status: inAnyCase('A rule is active unless it is `deprecated` or `unsupported`.', STATUSES),
    description: words('What the rule finds.'),
    author: words('Who wrote the rule.'),
    license: words("The rule's licence."),
    taxonomy: words('The scheme of field names that the rule uses.'),
    date: words('The day on which the rule was written, as YYYY-MM-DD.'),
    modified: words('The day on which its detection last changed, as YYYY-MM-DD.'),
    tags: orNull(
      list('Words to find the rule by.', matching('A tag.', '\\.', 'a tag with a dot, such as attack.t1110')),
    ),
    related: anyList('Rules that this one comes from or resembles, each with `id` and `type`.'),
    references: anyList('Links to further reading.'),
    fields: anyList('Fields that help to judge a detection.'),
    falsepositives: anyList('Harmless things that also match.'),
    scope: anyList('The sorts of machine that the rule is meant for.'),
  };
}

function selections(description: string, properties: Properties): Schema {
  return { ...open(description, properties), additionalProperties: ref('selection') };
}

function selection(): Schema {
  const form = `the field, then each modifier after a |. They are ${MODIFIER_NAMES.join(', ')}`;
  const key = matching('A field with its modifiers.', `^[^|]*(\\|(${MODIFIER_NAMES.join('|')}))*$`, form);
  return described('A mapping, all of whose fields must hold, or a list, any of whose members must.', {
    propertyNames: key,
    items: ref('selection'),
  });
}

function correlation(): Schema {
  const bounds = COMPARISONS.map((name) => [name, { type: ['number', 'string'] }] as const);
  const condition = {
    description:
      'When it fires: a bound on the measure or, for the temporal types, rule names joined by `and`, `or` and `not`.',
    type: ['object', 'string', 'null'],
    properties: {
      ...Object.fromEntries(bounds),
      field: oneOrMore('The field whose values are measured.'),
      percentile: { description: 'For `value_percentile`. The default is 50.' },
    },
    additionalProperties: false,
  };
  return open('Fires on what other rules match within a window.', {
    type: inAnyCase('What is measured.', CORRELATION_TYPES),
    rules: oneOrMore('The ids or names of the rules.'),
    'group-by': oneOrMore('Events are taken together only when they agree in these fields.'),
    timespan: {
      ...words('The length of the window: a whole number and one unit.'),
      examples: ['30s', '5m', '1h', '1d'],
    },
    condition,
    aliases: open('For each name in `group-by`, the field that stands for it in each rule.', {}),
    generate: { description: 'Whether those rules also alert by themselves.' },
  });
}
