// Compiles our own JSON Schemas into plain modules, imported as `#validators/NAME`, so that no run loads Ajv for them.
import fs from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';

const fromRoot = (file) => new URL(`../${file}`, import.meta.url);
const readJson = (file) => JSON.parse(fs.readFileSync(fromRoot(file), 'utf8'));

/** `evidence.namespaces` replaces the published mapping, so scenario and namespace are checked at run time. */
function withoutNamespaces(schema) {
  delete schema.allOf;
  schema.properties.scenario = schema.properties.namespace = true;
  return schema;
}

/** Drops the prose, and closes an object whose keys are all required by counting them. */
function lean(schema) {
  return JSON.parse(JSON.stringify(schema), (key, value) => {
    if (['description', 'title'].includes(key) && typeof value === 'string') return undefined;
    const keys = value?.additionalProperties === false ? Object.keys(value.properties) : undefined;
    if (!keys?.every((name) => value.required?.includes(name))) return value;
    delete value.additionalProperties;
    return { ...value, maxProperties: keys.length };
  });
}

const RECORDS = {
  'run-metadata': { adapt: withoutNamespaces },
  'chaos-scorecard': {},
  'baseline-scorecard': {},
  'baseline-run': {},
  'load-summary': {},
  'screenshot-manifest': {},
};

/** `NAME.quick` says only yes or no. It is a fraction of the size, and all that a sound record needs. */
function quick({ adapt = (schema) => schema }) {
  return {
    options: { allErrors: false, verbose: false },
    adapt: (schema) => lean(adapt(schema)),
    rewrite: withBareErrors,
  };
}

const VALIDATORS = {
  settings: { options: { useDefaults: true } },
  ...RECORDS,
  ...Object.fromEntries(Object.entries(RECORDS).map(([name, how]) => [`${name}.quick`, quick(how)])),
};

const OPTIONS = { allErrors: true, verbose: true, messages: false, code: { source: true, esm: true } };

function bounded(code) {
  const { find, append } = readJson('src/json-schema/error-bound.json');
  return code.replace(new RegExp(find, 'g'), (all, counted) => (counted ? all + append : all));
}

/** The caller of a `$ref` counts its errors, so an empty one stays. */
function withBareErrors(code) {
  return code.replace(/(?<=validate\d+\.errors = )\[\{.*?\}\](?=;return false;)/g, '[{}]');
}

/** For `minLength: 1`, Ajv would count every code point of the string. */
function withQuickEmptyTest(code) {
  return code.replace(/func\d+\((data\d*)\) < 1\)/g, '$1 === "")');
}

/** Ajv writes `require` for its run-time helpers even in a module. */
function withImports(code) {
  const imports = [];
  const body = code.replace(/require\("([^"]+)"\)\.default/g, (_, name) => {
    imports.push(`import helper${imports.length} from "${name}.js";`);
    // Node imports a CommonJS module whole, while the test runner unwraps its default.
    const helper = `helper${imports.length - 1}`;
    return `(${helper}.default ?? ${helper})`;
  });
  return [...imports, body].join('\n');
}

export default function compileValidators() {
  fs.mkdirSync(fromRoot('build/generated/validators'), { recursive: true });
  for (const [name, { options, adapt = (schema) => schema, rewrite = bounded }] of Object.entries(VALIDATORS)) {
    const ajv = new Ajv2020({ ...OPTIONS, ...options });
    const code = standalone(ajv, ajv.compile(adapt(readJson(`schemas/${name.split('.')[0]}.schema.json`))));
    fs.writeFileSync(fromRoot(`build/generated/validators/${name}.js`), withImports(withQuickEmptyTest(rewrite(code))));
  }
}
