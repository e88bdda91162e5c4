import { domainToASCII } from 'node:url';
import type { Ajv, FormatDefinition } from 'ajv';
import plugin, { type FormatName } from 'ajv-formats';

const formats = plugin.default;
const BEYOND_ASCII = /[^\0-\x9f]/gu;

/** ajv-formats also takes a space for the `T`, and zones such as `+05` and `+0530`. RFC 3339's grammar does not. */
const STRICT_TIME = /^\S+(z|[+-]\d\d:\d\d)$/i;

function testOf(name: FormatName): (text: string) => boolean {
  const format = formats.get(name);
  const test = typeof format === 'object' && 'validate' in format ? format.validate : format;
  return test instanceof RegExp ? (text) => test.test(text) : (test as (text: string) => boolean);
}

/** The formats of the drafts that ajv-formats lacks, each as its ASCII kin. */
const INTERNATIONAL: Readonly<Record<string, readonly [FormatName, (text: string) => string]>> = {
  iri: ['uri', (text) => text.replace(BEYOND_ASCII, '%20')],
  'iri-reference': ['uri-reference', (text) => text.replace(BEYOND_ASCII, '%20')],
  'idn-hostname': ['hostname', (text) => (/[/\\?#%]/.test(text) ? '' : domainToASCII(text))],
  'idn-email': ['email', (text) => text.replace(BEYOND_ASCII, 'a')],
};

export function addFormats(ajv: Ajv): void {
  formats(ajv);
  for (const name of ['date-time', 'time'] as const) {
    const test = testOf(name);
    const lenient = formats.get(name) as FormatDefinition<string>;
    ajv.addFormat(name, { ...lenient, validate: (text: string) => STRICT_TIME.test(text) && test(text) });
  }
  for (const [name, [kin, inAscii]] of Object.entries(INTERNATIONAL)) {
    const test = testOf(kin);
    ajv.addFormat(name, (text) => test(inAscii(text)));
  }
}
