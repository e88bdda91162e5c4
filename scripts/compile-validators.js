// Compiles our own JSON Schemas into plain modules, imported as `#validators/NAME`, so that no run loads Ajv for them.
import fs from 'node:fs';
import { _, Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';

const fromRoot = (file) => new URL(`../${file}`, import.meta.url);

/** `evidence.namespaces` replaces the published mapping, so scenario and namespace are checked at run time. */
function withoutNamespaces(schema) {
  delete schema.allOf;
  schema.properties.scenario = schema.properties.namespace = true;
  return schema;
}

const VALIDATORS = {
  settings: { options: { useDefaults: true } },
  'run-metadata': { adapt: withoutNamespaces },
  'chaos-scorecard': {},
  'baseline-scorecard': {},
  'baseline-run': {},
  'load-summary': {},
  'screenshot-manifest': {},
};

/** Under `allErrors`, Ajv gathers errors until memory runs out. This keyword throws them once there are enough. */
const ERROR_LIMIT = {
  keyword: 'errorLimit',
  trackErrors: true,
  code: ({ gen, errsCount, schema }) => gen.if(_`${errsCount} > ${schema}`, () => gen.throw(_`vErrors`)),
};

/** Errors multiply only where one schema is applied to each member of a list or an object. */
function withErrorLimit(key, value) {
  const repeated = ['items', 'additionalProperties'].includes(key) && typeof value === 'object';
  return repeated ? { ...value, errorLimit: 4000 } : value;
}

const OPTIONS = { allErrors: true, verbose: true, messages: false, keywords: [ERROR_LIMIT], code: { source: true } };

export default function compileValidators() {
  fs.mkdirSync(fromRoot('build/generated/validators'), { recursive: true });
  for (const [name, { options, adapt = (schema) => schema }] of Object.entries(VALIDATORS)) {
    const schema = JSON.parse(fs.readFileSync(fromRoot(`schemas/${name}.schema.json`), 'utf8'), withErrorLimit);
    const ajv = new Ajv2020({ ...OPTIONS, ...options });
    fs.writeFileSync(fromRoot(`build/generated/validators/${name}.cjs`), standalone(ajv, ajv.compile(adapt(schema))));
  }
}
