import { shapeFaults } from '../../json-schema/faults.js';
import type { Finding } from '../../report/finding.js';
import { clipped, reasonOf, visible } from '../../text/words.js';
import { asFault, type Fault } from '../fault.js';
import { findingsIn } from '../findings.js';
import { maybeSecret, RECORD_STYLE } from '../secrets.js';
import { type Draft, DRAFTS } from './drafts.js';
import { link, type LinkedSchema } from './link.js';
import { ReferenceResolver, type SchemaLoader, uriOf } from './references.js';
import { type CustomSchema, SchemaRunner } from './runner.js';
import { draftFaults, patternFaults, readSchemaFile, schemaError, type SchemaFile } from './schema-file.js';
import { publishedSchema, validatorOf } from './validator.js';

export interface CustomSchemas {
  /** By the path in the settings. A broken schema is absent. */
  readonly compiled: ReadonlyMap<string, CustomSchema>;
  /** Every file that was asked for, those behind a `$ref` included. */
  readonly files: ReadonlySet<string>;
  readonly findings: readonly Finding[];
  readonly runner: SchemaRunner;
}

type Open = (file: string) => Uint8Array | Finding;

const STYLE = { ...RECORD_STYLE, titled: false };

export async function compileSchemas(roots: readonly string[], open: Open): Promise<CustomSchemas> {
  const read = new Map<string, SchemaFile | Finding>();
  const load = async (file: string, draft: Draft): Promise<SchemaFile | Finding> => {
    const known = read.get(file);
    if (known) return known;
    const bytes = open(file);
    const schema = 'code' in bytes ? bytes : await readSchemaFile(file, bytes, draft);
    read.set(file, schema);
    return schema;
  };
  const loader: SchemaLoader = {
    published: publishedSchema,
    async file(file, draft) {
      const schema = await load(file, draft);
      if ('code' in schema) return schema.message.replace(/\.$/, '');
      return schema.value === undefined ? '' : schema;
    },
  };

  const compiled = new Map<string, CustomSchema>();
  const findings: Finding[] = [];
  for (const file of new Set(roots)) {
    const root = await load(file, DRAFTS[0]);
    if ('code' in root) findings.push({ ...root, message: `The schema ${root.message}` });
    const schema = 'code' in root || root.value === undefined ? undefined : await compile(root, loader);
    if (schema) compiled.set(file, schema);
  }
  const inFiles = [...read.values()].flatMap((schema) =>
    'code' in schema ? [] : findingsIn(schema.file, schema.text, distinct(schema.faults)),
  );
  return { compiled, files: new Set(read.keys()), findings: findings.concat(inFiles), runner: new SchemaRunner() };
}

/** A file that several schemas refer to is linked for each. */
function distinct(faults: readonly Fault[]): Fault[] {
  return [...new Map(faults.map((fault) => [`${fault.pointer} ${fault.offset} ${fault.message}`, fault])).values()];
}

async function compile(root: SchemaFile, loader: SchemaLoader): Promise<CustomSchema | undefined> {
  try {
    const resolver = new ReferenceResolver(loader);
    const linked = await link(root.value, resolver.add(root, uriOf(root.file)).resource, resolver);
    if (!linked || !(await hasSoundTargets(linked))) return undefined;
    const validate = await validatorOf(linked, root.draft);
    return (parsed, exact) => {
      const errors = validate(parsed, exact);
      return errors.length === 0 ? [] : shapeFaults(STYLE, errors).map(asFault);
    };
  } catch (thrown) {
    const reason = reasonOf(thrown);
    const shown = maybeSecret(reason) ? '' : `: ${visible(clipped(reason, 200))}`;
    return void root.faults.push(schemaError('', `The schema cannot be compiled${shown}.`));
  }
}

/** A draft's own schema does not look under keywords that it lacks, but a `$ref` may lead there. */
async function hasSoundTargets({ targets, parts }: LinkedSchema): Promise<boolean> {
  let sound = true;
  const unchecked = new Set(targets.values());
  for (const part of parts.values()) {
    const { schema, pointer, resource, source, certain } = part;
    if (certain && !(resource.draft.order <= 7 && pointer.includes('/$defs/'))) continue;
    const faults = unchecked.has(part) ? await draftFaults(schema, pointer, resource.draft) : [];
    for (const fault of faults.concat(patternFaults(part))) {
      source.faults.push(fault);
      sound = false;
    }
  }
  return sound;
}
