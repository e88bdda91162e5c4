import { shapeFaults } from '../../json-schema/faults.js';
import type { MessageStyle } from '../../json-schema/message-style.js';
import { pointerTo } from '../../json-schema/pointer.js';
import { isObject } from '../../text/collections.js';
import { listed, reasonOf, visible } from '../../text/words.js';
import { error, type Fault } from '../fault.js';
import { exactValue } from '../json/numbers.js';
import { duplicateKeys } from '../json/offsets.js';
import { parseFault, parseJson } from '../json/parse.js';
import { maybeSecret, redacted } from '../secrets.js';
import { type Draft, draftNamed, DRAFTS } from './drafts.js';
import { ignoredIn } from './ignored.js';
import { type Part, partsOf, resourceAt } from './parts.js';
import { patternOf } from './patterns.js';
import { type SchemaSource, uriOf } from './references.js';
import { metaValidator } from './validator.js';

/** One file of a team's schemas. Without a `value` it is broken, and its faults say why. */
export interface SchemaFile extends SchemaSource {
  readonly file: string;
  readonly text: string;
}

const STYLE: MessageStyle = { root: 'A schema', object: 'an object', titled: false, hides: maybeSecret };
const BROKEN = 'evidence/broken-schema';

export function schemaError(pointer: string, message: string): Fault {
  return error(BROKEN, pointer, message);
}

/** A file that names no draft has that of the file that refers to it. */
export async function readSchemaFile(file: string, bytes: Uint8Array, usual: Draft): Promise<SchemaFile> {
  const json = parseJson(bytes);
  const broken = (faults: readonly Fault[]): SchemaFile => ({
    file,
    text: json.text,
    value: undefined,
    draft: usual,
    faults: faults.map((fault) => (fault.code.startsWith('limit/') ? fault : { ...fault, code: BROKEN })),
  });
  if (json.state !== 'parsed') return broken([parseFault(json)]);
  const { text } = json;
  const value = exactValue(text, json.value);

  const named = isObject(value) ? value.$schema : undefined;
  const draft = named === undefined ? usual : draftNamed(named);
  if (!draft) {
    const uris = DRAFTS.map(({ uri }) => `\`${uri}\``);
    const message = `\`$schema\` names a draft that rulegate does not read. It takes ${listed(uris, 'or')}.`;
    return broken([schemaError('/$schema', message)]);
  }

  const parts = partsOf(value, resourceAt(uriOf(file), draft, value)).filter(({ certain }) => certain);
  const faults = [...duplicateKeys(text), ...(await draftFaults(value, '', draft)), ...parts.flatMap(patternFaults)];
  return faults.length > 0 ? broken(faults) : { file, text, value, draft, faults: await ignoredIn(parts) };
}

/** Where the schema at a pointer breaks the rules of its draft. A part in another draft is held to that one. */
export async function draftFaults(schema: unknown, start: string, draft: Draft): Promise<Fault[]> {
  const foreign = new Map<unknown, Part>();
  for (const part of partsOf(schema, resourceAt('file:///', draft, schema))) {
    if (part.certain && part.schema === part.resource.root && part.resource.draft !== draft)
      foreign.set(part.schema, part);
  }
  const inOthers: Fault[][] = [];
  const met: Part[] = [];
  const copy = (value: unknown, long: (value: bigint) => unknown): unknown => {
    const part = foreign.get(value);
    if (part && !met.includes(part)) met.push(part);
    if (part) return {};
    if (Array.isArray(value)) return value.map((item) => copy(item, long));
    if (!isObject(value)) return typeof value === 'bigint' ? long(value) : value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, copy(member, long)]));
  };
  const errors = (await metaValidator(draft))(copy(schema, Number), copy(schema, BigInt));
  for (const part of met) inOthers.push(await draftFaults(part.schema, start + part.pointer, part.resource.draft));
  return shapeFaults(STYLE, errors)
    .map(({ pointer, message }) =>
      schemaError(start + pointer, `This is not a valid draft ${draft.name} schema. ${message}`),
    )
    .concat(inOthers.flat());
}

export function patternFaults({ schema, pointer }: Part): Fault[] {
  const keys = Object.keys(isObject(schema.patternProperties) ? schema.patternProperties : {});
  const sources = new Map(keys.map((source) => [pointerTo('/patternProperties', source), source]));
  if (typeof schema.pattern === 'string') sources.set('/pattern', schema.pattern);
  return [...sources].flatMap(([at, source]) => {
    try {
      patternOf(source);
      return [];
    } catch (thrown) {
      const reason = visible(reasonOf(thrown).split(': ').at(-1) ?? '').toLowerCase();
      return [schemaError(pointer + at, `${redacted(source)} is not a regular expression: ${reason}.`)];
    }
  });
}
