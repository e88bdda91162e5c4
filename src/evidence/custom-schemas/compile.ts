import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { type Ajv, type AnySchema, MissingRefError, type ValidateFunction } from 'ajv';
import { errorsOf, shapeFaults } from '../../json-schema/faults.js';
import type { Finding } from '../../report/finding.js';
import { withDeadline } from '../../text/deadline.js';
import { clipped, reasonOf, visible } from '../../text/words.js';
import { asFault, error, type Fault } from '../fault.js';
import { findingsIn } from '../findings.js';
import { maybeSecret, RECORD_STYLE, redacted } from '../secrets.js';
import { ajvFor, branchErrorsOn, type Draft, DRAFTS, withErrorLimit } from './ajv.js';
import { type CustomSchema, SchemaRunner } from './runner.js';
import { lostUnder, readSchemaFile, schemaError, type SchemaFile, uriOf } from './schema-file.js';

export interface CustomSchemas {
  /** By the path in the settings. A broken schema is absent. */
  readonly compiled: ReadonlyMap<string, CustomSchema>;
  /** Every file that was asked for, those behind a `$ref` included. */
  readonly files: ReadonlySet<string>;
  readonly findings: readonly Finding[];
  readonly runner: SchemaRunner;
}

type Open = (file: string) => Uint8Array | Finding;
type Load = (file: string, draft: Draft) => SchemaFile | Finding;
/** The files of one schema, by the URI under which Ajv knows each. */
type FilesByUri = Map<string, SchemaFile>;

interface Reference {
  readonly from: SchemaFile;
  readonly pointer: string;
  readonly written: string;
  /** The URI that it is relative to. */
  readonly base: string;
}

const COMPILE_MS = 3000;
const STYLE = { ...RECORD_STYLE, titled: false };

export function compileSchemas(roots: readonly string[], open: Open): CustomSchemas {
  const read = new Map<string, SchemaFile | Finding>();
  const load: Load = (file, draft) => {
    const known = read.get(file);
    if (known) return known;
    const bytes = open(file);
    const schema = 'code' in bytes ? bytes : readSchemaFile(file, bytes, draft);
    read.set(file, schema);
    return schema;
  };

  const compiled = new Map<string, CustomSchema>();
  const findings: Finding[] = [];
  for (const file of new Set(roots)) {
    const root = load(file, DRAFTS[0]);
    if ('code' in root) findings.push({ ...root, message: `The schema ${root.message}` });
    const schema = 'code' in root ? undefined : compile(root, load);
    if (schema) compiled.set(file, schema);
  }
  const inFiles = [...read.values()].flatMap((schema) =>
    'code' in schema ? [] : findingsIn(schema.file, schema.text, schema.faults),
  );
  return { compiled, files: new Set(read.keys()), findings: findings.concat(inFiles), runner: new SchemaRunner() };
}

/** Ajv names one missing reference at a time, so only the files that are really used get read. */
function compile(root: SchemaFile, load: Load): CustomSchema | undefined {
  const rootUri = uriOf(root.file);
  const loaded: FilesByUri = new Map();
  const ajv = ajvFor(root.draft, true);
  for (let [uri, schema] = [rootUri, root]; ;) {
    const lost = lostUnder(root.draft, schema);
    for (const fault of lost) schema.faults.push(fault);
    if (!schema.parts || lost.length > 0) return undefined;
    loaded.set(uri, schema);

    const outcome = attempt(ajv, schema.value, uri, rootUri);
    if (typeof outcome === 'function') return checker(ajv, outcome, () => firstErrorOnly(root.draft, loaded, rootUri));
    if (!(outcome instanceof MissingRefError)) return void schema.faults.push(outcome);
    const reference = referenceTo(outcome.missingRef, loaded, ajv);
    if (!reference) return void schema.faults.push(uncompiled(outcome));

    uri = outcome.missingSchema;
    const known = Object.hasOwn(ajv.schemas, uri) || Object.hasOwn(ajv.refs, uri);
    const target = known ? 'nothing stands at that place' : follow(reference, load);
    if (typeof target === 'string') {
      const message = `The \`$ref\` ${redacted(reference.written)} cannot be followed: ${target}.`;
      return void reference.from.faults.push(schemaError(reference.pointer, message));
    }
    schema = target;
  }
}

/** Adds one more file, and tries to compile the whole. */
function attempt(ajv: Ajv, value: unknown, uri: string, rootUri: string): ValidateFunction | MissingRefError | Fault {
  try {
    const done = withDeadline(COMPILE_MS, () => ajv.addSchema(withErrorLimit(value), uri).getSchema(rootUri));
    const message = `The schema takes longer than the limit of ${COMPILE_MS / 1000} s to compile. Split it by kind of file.`;
    return done?.value ?? error('limit/file-size', '', message);
  } catch (thrown) {
    return thrown instanceof MissingRefError ? thrown : uncompiled(thrown);
  }
}

function uncompiled(thrown: unknown): Fault {
  const reason = reasonOf(thrown);
  return schemaError(
    '',
    `The schema cannot be compiled${maybeSecret(reason) ? '' : `: ${visible(clipped(reason, 200))}`}.`,
  );
}

function referenceTo(missing: string, loaded: FilesByUri, { opts: { uriResolver } }: Ajv): Reference | undefined {
  const resolve = (base: string, uri: string): string => uriResolver.resolve(base, uri.replace(/#\/?$/, ''));
  for (const [uri, from] of loaded) {
    for (const { schema, pointer, ids } of from.parts ?? []) {
      const written = schema.$ref;
      if (typeof written !== 'string') continue;
      const base = ids.reduce(resolve, uri);
      if (resolve(base, written) === missing) return { from, pointer: `${pointer}/$ref`, written, base };
    }
  }
  return undefined;
}

/** The local file that a reference means, or why there is none. A URL on the host of the `$id` is local. */
function follow({ from, written, base }: Reference, load: Load): SchemaFile | string {
  const [, host, folder = '/'] = /^(https?:\/\/[^/]+)(.*\/)?/.exec(base) ?? [];
  const address = written.replace(/#.*/s, '');
  const onHost = host !== undefined && address.startsWith(`${host}/`);
  const relative = onHost ? posix.relative(folder, address.slice(host.length)) : address;
  if (/^([a-z][a-z\d+.-]*:|\/)/i.test(relative)) {
    return 'rulegate fetches nothing. Commit a copy, and refer to it by a relative path';
  }
  const target = load(posix.join(posix.dirname(from.file), unescape(relative)), from.draft);
  return 'code' in target ? target.message.replace(/\.$/, '') : target;
}

function firstErrorOnly(draft: Draft, loaded: FilesByUri, rootUri: string): ValidateFunction {
  const ajv = ajvFor(draft, false);
  for (const [uri, { value }] of loaded) ajv.addSchema(value as AnySchema, uri);
  return ajv.getSchema(rootUri) as ValidateFunction;
}

/** At the limit on errors, all may belong to a branch that does not matter. Then `decider` says whether the value is valid. */
function checker(ajv: Ajv, validate: ValidateFunction, decider: () => ValidateFunction): CustomSchema {
  const branchErrors = branchErrorsOn(ajv);
  let decide: ValidateFunction | undefined;
  return (value) => {
    const { errors, cut } = errorsOf(validate, value);
    if (errors.length === 0 || (cut && (decide ??= decider())(value))) return [];
    return shapeFaults(STYLE, errors, branchErrors).map(asFault);
  };
}
