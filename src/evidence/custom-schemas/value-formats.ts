import * as formats from '@hyperjump/json-schema-formats';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import idn from 'idn-hostname';

type FormatTest = (text: string) => boolean;

/** The library's own test prints to standard output when it refuses a name. */
function isIdnHostname(text: string): boolean {
  try {
    return !/[.\uff0e\u3002\uff61]$/.test(text) && idn.isIdnHostname(text);
  } catch {
    return false;
  }
}

/** The library refuses every leap second. One may stand in the last minute of a day in UTC. */
function isTime(text: string): boolean {
  const earlier = text.replace(/^(\d\d:\d\d):60/, '$1:59');
  if (!formats.isTime(earlier)) return false;
  return earlier === text || new Date(`2000-01-01T${earlier.toUpperCase()}`).toISOString().includes('T23:59');
}

/** The library throws on a well-formed host of a future IP version, such as `[v1.a]`. */
function anyIpVersion(test: FormatTest): FormatTest {
  return (text) =>
    test(text.replace(/^((?:[^/?#]*:)?\/\/(?:[^/?#@]*@)?)\[v[\da-f]+\.[\w.~!$&'()*+,;=:-]+\]/i, '$1[::1]'));
}

/** The library throws on an address literal of an unknown kind, such as `a@[x:y]`. */
function isEmail(text: string): boolean {
  try {
    return formats.isEmail(text);
  } catch {
    return false;
  }
}

/** The domain is tested apart, to keep it from the library's test of host names. */
function isIdnEmail(text: string): boolean {
  if (text.endsWith(']')) return formats.isIdnEmail(text);
  const domain = text.lastIndexOf('@') + 1;
  return formats.isIdnEmail(`${text.slice(0, domain)}a`) && isIdnHostname(text.slice(domain));
}

const STANDARD = new Map<string, FormatTest>([
  ['date-time', formats.isDateTime],
  ['date', formats.isDate],
  ['time', isTime],
  ['duration', formats.isDuration],
  ['email', isEmail],
  ['idn-email', isIdnEmail],
  ['hostname', (text) => formats.isHostname(text) && (!/(^|\.)xn--/i.test(text) || isIdnHostname(text))],
  ['idn-hostname', isIdnHostname],
  ['ipv4', formats.isIPv4],
  ['ipv6', formats.isIPv6],
  ['uri', anyIpVersion(formats.isUri)],
  ['uri-reference', anyIpVersion(formats.isUriReference)],
  ['iri', anyIpVersion(formats.isIri)],
  ['iri-reference', anyIpVersion(formats.isIriReference)],
  ['uuid', formats.isUuid],
  ['uri-template', formats.isUriTemplate],
  ['json-pointer', formats.isJsonPointer],
  ['relative-json-pointer', formats.isRelativeJsonPointer],
  ['regex', formats.isRegex],
]);

type ValueTest = (value: unknown) => boolean;

/** A format says nothing of a value of another type. */
function valueTest(format: unknown): ValueTest {
  const { type = 'string', validate = format } = format as { type?: string; validate?: unknown };
  if (validate instanceof RegExp) return (value) => typeof value !== 'string' || value.search(validate) >= 0;
  return (value) => typeof value !== type || typeof validate !== 'function' || validate(value);
}

/** Those of the drafts, and the others that ajv-formats has, such as OpenAPI's `int32` and `byte`. */
export const VALUE_FORMATS: ReadonlyMap<string, ValueTest> = new Map(
  [...Object.entries(fullFormats), ...STANDARD].map(([name, format]) => [name, valueTest(format)]),
);
