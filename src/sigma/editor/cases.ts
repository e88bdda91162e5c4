import { EXPECTATIONS } from '../../rules/rule.js';
import { besides, choice, described, list, mapping, orNull, type Schema } from '../../rules/schema-parts.js';

const EVENT = { type: 'object' };
const words = (description: string): Schema => ({ description, type: 'string' });
const whole = (description: string, minimum: number): Schema => orNull({ description, type: 'integer', minimum });
const time = (description: string): Schema =>
  besides({ ...words(description), examples: ['0s', '30s', '5m', '1h'] }, { enum: [null, 0] });

/** An item of `tests`. */
export function caseSchema(level: Schema): Schema {
  const step = {
    description: 'One event, or a run of them. Any other key is a field, which overrides `shared`.',
    type: 'object',
    properties: {
      at: time('The time since the start of the case.'),
      after: time('The time since the event before.'),
      repeat: whole('How many events this step stands for. Goes with `every`.', 1),
      every: time('The time between repeated events.'),
    },
  };
  const properties = {
    name: words('What the case shows. No two cases of a rule share a name.'),
    description: orNull(words('Why the case is here.')),
    expect: choice('Whether the rule should match.', EXPECTATIONS),
    severity: { ...level, description: 'The `level` that the match must have.' },
    evidence: orNull(list('Exactly the fields that the match must rest on.', words('A field.'))),
    event: orNull(described('The one event that the rule is asked about, flat or nested.', EVENT)),
    events: orNull(list('For a correlation: events in the order that they arrive.', step)),
    shared: orNull(described('Fields that each of `events` starts with.', EVENT)),
    fires_on: orNull(list('Exactly the events that fire.', whole('The first event is 1.', 1))),
    detections: whole('How many detections there are.', 0),
  };
  return {
    ...mapping('A case: an event, and what the rule should say of it.', properties, ['name', 'expect']),
    if: { required: ['events'] },
    else: { required: ['event'] },
  };
}

export function exemplarsSchema(): Schema {
  const step = { offset: time('The time since the start.'), event: EVENT };
  const exemplar = {
    name: words('What the case shows.'),
    expect: choice('Whether the rule should match.', ['match', 'no-match']),
    event: described('For a detection rule: the event, flat or nested.', EVENT),
    events: list('For a correlation: its events in order.', mapping('An event and its time.', step, Object.keys(step))),
  };
  return list("Cases in rsigma's form.", mapping('A case.', exemplar, ['expect']));
}
