import type { ErrorObject } from 'ajv';
import { isObject } from '../text/collections.js';
import { counted, inBackticks } from '../text/words.js';
import { allowedOf, type MessageStyle } from './message-style.js';

const TYPES: Readonly<Record<string, string>> = {
  array: 'a list',
  boolean: '`true` or `false`',
  integer: 'a whole number',
  null: 'null',
  number: 'a number',
  string: 'a string',
};

const FORMATS: Readonly<Record<string, string>> = {
  date: 'a real date such as `2026-03-14`',
  'date-time': 'a real date and time with a zone, such as `2026-03-14T09:30:00Z`',
  duration: 'a duration such as `PT90S`',
  email: 'an email address',
  hostname: 'a host name',
  ipv4: 'an IPv4 address',
  ipv6: 'an IPv6 address',
  regex: 'a regular expression',
  time: 'a time of day with a zone, such as `09:30:00Z`',
  uri: 'a URI with a scheme',
  uuid: 'a UUID',
};

const BOUNDS: Readonly<Record<string, string>> = {
  '>=': 'of at least',
  '<=': 'of at most',
  '>': 'above',
  '<': 'below',
};

/** Of a longer `enum` only the first values are put into words, so that a fault costs the same for any length. */
const [MOST_NAMED, FIRST_NAMED] = [64, 16];

/** The words that a schema names outright, to suggest from. */
export function namedValues({ parentSchema: schema }: ErrorObject): unknown[] {
  if (!isObject(schema)) return [];
  if (Array.isArray(schema.enum)) return schema.enum;
  if ('const' in schema) return [schema.const];
  return Array.isArray(schema.examples) ? schema.examples : [];
}

/** What a value should have been, as alternatives. Empty for an error that is not about the value as a whole. */
export function expected(style: MessageStyle, error: ErrorObject): string[] {
  const { keyword, params } = error;
  const schema = isObject(error.parentSchema) ? error.parentSchema : {};
  if (style.titled && typeof schema.title === 'string' && 'pattern' in schema) return [schema.title];
  if (['type', 'enum', 'const'].includes(keyword) && ('enum' in schema || 'const' in schema)) {
    const values = namedValues(error);
    const shown = values
      .slice(0, values.length > MOST_NAMED ? FIRST_NAMED : undefined)
      .map((value) => allowedOf(style, value));
    return shown.length < values.length ? [...shown, `${values.length - shown.length} others`] : shown;
  }
  switch (keyword) {
    case 'type':
      return [params.type as string | string[]].flat().map((type) => TYPES[type] ?? style.object);
    case 'pattern':
      return [`a string that matches ${inBackticks(params.pattern)}`];
    case 'format':
      return [FORMATS[params.format] ?? `a value in the format ${inBackticks(params.format)}`];
    case 'minLength':
    case 'maxLength':
      return [`a string of ${keyword === 'minLength' ? 'at least' : 'at most'} ${counted(params.limit, 'character')}`];
    case 'multipleOf':
      return [`a multiple of ${schema.multipleOf}`];
  }
  if (!('comparison' in params)) return [];
  const noun = schema.type === 'integer' ? 'a whole number' : 'a number';
  const inclusive = !schema.exclusiveMinimum && !schema.exclusiveMaximum && params.comparison.endsWith('=');
  if (inclusive && 'minimum' in schema && 'maximum' in schema)
    return [`${noun} from ${schema.minimum} to ${schema.maximum}`];
  return [`${noun} ${BOUNDS[params.comparison]} ${params.limit}`];
}
