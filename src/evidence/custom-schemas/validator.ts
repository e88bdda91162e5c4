import { removeUriSchemePlugin } from '@hyperjump/browser';
import { compile, getSchema, interpret, toSchema, Validation } from '@hyperjump/json-schema/experimental';
import type { SchemaError } from '../../json-schema/branches.js';
import { type Draft, draftNamed, DRAFTS } from './drafts.js';
import { ErrorCollector } from './errors.js';
import { instanceOf, NEED_MEMBERS, outlineOf } from './instance.js';
import { current, replaceKeywords } from './keywords.js';
import { link, type LinkedSchema } from './link.js';
import { PatternBudget } from './patterns.js';
import { ReferenceResolver, type SchemaLoader, type SchemaSource } from './references.js';

/** Where a value breaks a schema. `exact` is the same value with its long integers as `bigint`. */
export type Validator = (parsed: unknown, exact?: unknown) => SchemaError[];

for (const scheme of ['http', 'https', 'file']) removeUriSchemePlugin(scheme);

const loads = new Map<Draft, Promise<void>>();
const metaValidators = new Map<Draft, Promise<Validator>>();

function loadDraft(draft: Draft): Promise<void> {
  const loading =
    loads.get(draft) ??
    draft.load().then((module) => {
      // Schemas are checked against their drafts beforehand, with messages that point into the file.
      module.setShouldValidateSchema(false);
      replaceKeywords();
    });
  loads.set(draft, loading);
  return loading;
}

/** One of the schemas that the drafts publish, from the validator's own copy. */
export async function publishedSchema(uri: string): Promise<SchemaSource | undefined> {
  const whole = draftNamed(uri);
  const draft = whole ?? DRAFTS.find((each) => uri.startsWith(each.uri.replace(/schema$/, 'meta/')));
  if (!draft) return undefined;
  await loadDraft(draft);
  const schema = await getSchema(whole?.uri ?? uri).catch(() => undefined);
  return schema && { value: toSchema(schema), draft, faults: [] };
}

export async function validatorOf(linked: LinkedSchema, draft: Draft): Promise<Validator> {
  for (const used of new Set([...linked.parts.values()].map(({ resource }) => resource.draft)).add(draft)) {
    await loadDraft(used);
  }
  const documents = Object.values(linked.documents);
  const start = await getSchema(draft.uri);
  const within = { ...start, document: documents[0] ?? start.document };
  const root = await getSchema(linked.root, within);
  const compiled = await compile(root);
  for (const address of documents.flatMap(({ dynamicAnchors }) => Object.values(dynamicAnchors))) {
    await Validation.compile(await getSchema(address, within), compiled.ast, root);
  }
  const needsMembers = [...linked.parts.values()].some(({ schema }) =>
    NEED_MEMBERS.some((keyword) => keyword in schema),
  );
  return (parsed, exact = parsed) => {
    const whole = needsMembers || exact !== parsed ? instanceOf(parsed, exact) : undefined;
    if (interpret(compiled, whole ?? outlineOf(parsed)).valid) return [];
    const collector = new ErrorCollector(linked);
    interpret(compiled, whole ?? instanceOf(parsed, exact), { plugins: [collector] });
    return collector.errors;
  };
}

/** Checks a schema against its draft. */
export function metaValidator(draft: Draft): Promise<Validator> {
  const build = async (): Promise<Validator> => {
    const loader: SchemaLoader = { published: publishedSchema, file: async () => '' };
    const resolver = new ReferenceResolver(loader);
    const source = await publishedSchema(draft.uri);
    const linked = source && (await link(source.value, resolver.add(source, draft.uri).resource, resolver));
    if (!linked) throw new Error(`The schema of draft ${draft.name} is not in the bundle`);
    const validate = await validatorOf(linked, draft);
    return (parsed, exact) => {
      current.budget = new PatternBudget();
      return validate(parsed, exact);
    };
  };
  const validator = metaValidators.get(draft) ?? build();
  metaValidators.set(draft, validator);
  return validator;
}
