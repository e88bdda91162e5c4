// Compiles our own JSON Schemas into plain modules, imported as `#validators/NAME`, so that no run loads Ajv for them.
import fs from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import standalone from 'ajv/dist/standalone/index.js';

const VALIDATORS = {
  settings: { schema: 'settings.schema.json', options: { useDefaults: true } },
};

const fromRoot = (file) => new URL(`../${file}`, import.meta.url);

/** Ajv writes `require` for its run-time helpers even in a module. */
function withImports(code) {
  const imports = [];
  const body = code.replace(/require\("([^"]+)"\)/g, (_, name) => {
    imports.push(`import helper${imports.length} from "${name}.js";`);
    return `helper${imports.length - 1}`;
  });
  return [...imports, body].join('\n');
}

export default function compileValidators() {
  fs.mkdirSync(fromRoot('build/validators'), { recursive: true });
  for (const [name, { schema, options }] of Object.entries(VALIDATORS)) {
    const ajv = new Ajv2020({ allErrors: true, verbose: true, code: { source: true, esm: true }, ...options });
    const validate = ajv.compile(JSON.parse(fs.readFileSync(fromRoot(`schemas/${schema}`), 'utf8')));
    fs.writeFileSync(fromRoot(`build/validators/${name}.js`), withImports(standalone(ajv, validate)));
  }
}
