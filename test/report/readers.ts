// Readers of our formats that we did not write.
import { createRequire } from 'node:module';
import Ajv from 'ajv-draft-04';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { parse } from 'junit2json';
import MarkdownIt from 'markdown-it';
import { SaxesParser } from 'saxes';
import { expect } from 'vitest';

const require = createRequire(import.meta.url);

function readerOf(validate) {
  return (text) => {
    const value = JSON.parse(text);
    validate(value);
    expect(validate.errors).toBeNull();
    return value;
  };
}

/** The published schema allows keys to be added. This copy does not, so that none goes undescribed. */
const closedSchema = JSON.parse(JSON.stringify(require('../../schemas/report.schema.json')), (_, value) =>
  value?.description && value.properties ? { ...value, additionalProperties: false } : value,
);

export const readJson = readerOf(new Ajv2020({ allowUnionTypes: true }).compile(closedSchema));

export const readSarif = readerOf(
  addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(
    require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'),
  ),
);

export async function readJunit(xml) {
  new SaxesParser().write(xml).close();
  const root = await parse(xml);
  return { root, tests: root.testsuite.flatMap((suite) => suite.testcase ?? []) };
}

/** Every token, inline ones included. */
export function readMarkdown(text) {
  const blocks = new MarkdownIt({ html: true, linkify: true }).parse(text, {});
  return blocks.flatMap((token) => token.children ?? [token]);
}
