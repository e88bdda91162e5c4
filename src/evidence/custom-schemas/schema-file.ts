import type { Ajv, ValidateFunction } from 'ajv';
import { errorsOf, shapeFaults } from '../../json-schema/faults.js';
import { isObject, pointerTo } from '../../json-schema/pointer.js';
import { suggestion, type MessageStyle } from '../../json-schema/message-style.js';
import { nearest } from '../../text/nearest.js';
import { listed, reasonOf, visible } from '../../text/words.js';
import { error, type Fault, warning } from '../fault.js';
import { parseFault, parseJson } from '../json/parse.js';
import { duplicateKeys } from '../json/offsets.js';
import { maybeSecret, redacted } from '../secrets.js';
import { type Draft, DRAFTS, ajvFor, patternOf, branchErrorsOn } from './ajv.js';
import { type Part, partsOf } from './parts.js';

/** One file of a team's schemas. Without `parts` it is broken, and its faults say why. */
export interface SchemaFile {
  readonly file: string;
  readonly text: string;
  readonly faults: Fault[];
  readonly value?: unknown;
  readonly draft: Draft;
  readonly parts?: readonly Part[];
}

const STYLE: MessageStyle = { root: 'A schema', object: 'an object', titled: false, hides: maybeSecret };
const BROKEN = 'evidence/broken-schema';
const IGNORED = 'evidence/ignored-keyword';
/** These assert nothing, so it does no harm when a draft does not know one. */
const ANNOTATIONS = new Set(['example', 'deprecated', '$anchor', '$vocabulary', 'contentSchema']);

/** A draft's own schema has no limit on errors, so of a longer file only the first fault is found. */
const LONGEST_FULLY_CHECKED = 2 ** 17;

const plainInstances = new Map<Draft, Ajv>();

/** An Ajv instance that holds nothing but its draft. */
function plainAjv(draft: Draft): Ajv {
  const ajv = plainInstances.get(draft) ?? ajvFor(draft, true);
  plainInstances.set(draft, ajv);
  return ajv;
}

export function schemaError(pointer: string, message: string): Fault {
  return error(BROKEN, pointer, message);
}

export function uriOf(file: string): string {
  return `file:///${file.split('/').map(encodeURIComponent).join('/')}`;
}

/** Ajv takes a relative `$id` as it stands, so that files of one name in two folders would be the same schema. */
function withFullId(value: unknown, file: string, { opts }: Ajv): unknown {
  if (!isObject(value) || typeof value.$id !== 'string') return value;
  return { ...value, $id: opts.uriResolver.resolve(uriOf(file), value.$id) };
}

/** A file that names no draft has that of the file that refers to it. */
export function readSchemaFile(file: string, bytes: Uint8Array, usual: Draft): SchemaFile {
  const json = parseJson(bytes);
  const broken = (faults: readonly Fault[]): SchemaFile => ({
    file,
    text: json.text,
    draft: usual,
    faults: faults.map((fault) => (fault.code.startsWith('limit/') ? fault : { ...fault, code: BROKEN })),
  });
  if (json.state !== 'parsed') return broken([parseFault(json)]);
  const { value, text } = json;

  const named = isObject(value) ? value.$schema : undefined;
  const bare = (uri: unknown): string => (typeof uri === 'string' ? uri.replace(/^https?:|#$/g, '') : '');
  const draft = named === undefined ? usual : DRAFTS.find(({ uri }) => bare(uri) === bare(named));
  if (!draft) {
    const uris = DRAFTS.map(({ uri }) => `\`${uri}\``);
    const message = `\`$schema\` names a draft that rulegate does not read. It takes ${listed(uris, 'or')}.`;
    return broken([schemaError('/$schema', message)]);
  }

  const ajv = text.length > LONGEST_FULLY_CHECKED ? ajvFor(draft, false) : plainAjv(draft);
  const { errors } = errorsOf(ajv.getSchema(draft.uri) as ValidateFunction, value);
  const misshapen = shapeFaults(STYLE, errors, branchErrorsOn(ajv)).map(({ pointer, message }) =>
    schemaError(pointer, `This is not a valid draft ${draft.name} schema. ${message}`),
  );
  const placed = withFullId(value, file, ajv);
  const parts = partsOf(placed);
  const certain = parts.filter((part) => part.certain);
  const faults = [...duplicateKeys(text), ...misshapen, ...certain.flatMap(unusable)];
  if (faults.length > 0) return broken(faults);
  return { file, text, value: placed, draft, parts, faults: certain.flatMap((part) => ignored(part, draft)) };
}

function unusable({ schema, pointer }: Part): Fault[] {
  const faults: Fault[] = [];
  const add = (at: string, message: string): void => void faults.push(schemaError(pointer + at, message));
  const tryPattern = (at: string, source: string): void => {
    try {
      patternOf(source);
    } catch (thrown) {
      const reason = visible(reasonOf(thrown).split(': ').at(-1) ?? '').toLowerCase();
      add(at, `${redacted(source)} is not a regular expression: ${reason}.`);
    }
  };
  for (const source of Object.keys(isObject(schema.patternProperties) ? schema.patternProperties : {})) {
    tryPattern(pointerTo('/patternProperties', source), source);
  }
  if (typeof schema.pattern === 'string') tryPattern('/pattern', schema.pattern);
  if ('nullable' in schema && !('type' in schema)) {
    add('/nullable', '`nullable` needs a `type` beside it. Allow `"null"` as a type instead.');
  }
  if (Array.isArray(schema.enum) && schema.enum.length === 0) {
    add('/enum', '`enum` lists no value. Write `false` for a schema that takes none.');
  }
  // Ajv would answer with a promise, which reads as a pass.
  if (schema.$async) add('/$async', '`$async` is not part of JSON Schema. Remove it.');
  return faults;
}

/** What the author meant as a check, and is none. */
function ignored({ schema, pointer }: Part, draft: Draft): Fault[] {
  const ajv = plainAjv(draft);
  const known = ajv.RULES.keywords;
  const faults = Object.keys(schema).flatMap((keyword): Fault[] => {
    if (Object.hasOwn(known, keyword) || ANNOTATIONS.has(keyword) || keyword.startsWith('x-')) return [];
    const other = DRAFTS.find((each) => Object.hasOwn(plainAjv(each).RULES.keywords, keyword));
    const meant = keyword.length > 3 ? nearest(keyword, Object.keys(known)) : undefined;
    if (!other && meant === undefined) return [];
    const hint = other ? `It belongs to draft ${other.name}.` : `Did you mean \`${meant}\`?`;
    const message = `Draft ${draft.name} has no keyword ${redacted(keyword)}, so it checks nothing. ${hint}`;
    return [{ ...warning(IGNORED, pointerTo(pointer, keyword), message), atKey: true }];
  });
  const { format } = schema;
  if (typeof format !== 'string' || Object.hasOwn(ajv.formats, format)) return faults;
  const message = `The format ${redacted(format)} is unknown, so it checks nothing.${suggestion(STYLE, format, Object.keys(ajv.formats))}`;
  return [...faults, warning(IGNORED, `${pointer}/format`, message)];
}

/** One Ajv instance reads a schema and all that it refers to, so a keyword that only another draft has would be lost. */
export function lostUnder(root: Draft, { draft, parts = [] }: SchemaFile): Fault[] {
  if (draft === root) return [];
  const [own, shared] = [plainAjv(draft), plainAjv(root)];
  const lost = (keyword: string, value: unknown): boolean =>
    (own.getKeyword(keyword) !== false &&
      shared.getKeyword(keyword) === false &&
      Object.hasOwn(own.RULES.keywords, keyword)) ||
    (keyword === 'items' && Array.isArray(value) && root.name === '2020-12');
  return parts.flatMap(({ schema, pointer, certain }) =>
    Object.keys(schema)
      .filter((keyword) => certain && lost(keyword, schema[keyword]))
      .map((keyword) => {
        const message = `A draft ${root.name} schema refers to this file, and cannot read its draft ${draft.name} ${redacted(keyword)}. Give both one draft.`;
        return schemaError(pointerTo(pointer, keyword), message);
      }),
  );
}
