// The yaml package's lexer and parser hand on each token through a stack of generators, which is most of their time.
// This compiles their own source so that `yield token` becomes a call to `this.emit`. It is imported as `#yaml-syntax`.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const require = createRequire(import.meta.url);
const SOURCES = path.join(path.dirname(require.resolve('yaml/package.json')), 'browser/dist/parse');

function withoutGenerators(name) {
  const ts = require('typescript');
  const { factory } = ts;
  const text = fs.readFileSync(path.join(SOURCES, name), 'utf8');
  const file = ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
  const transformer = (context) => {
    const visit = (written) => {
      const node = ts.visitEachChild(written, visit, context);
      if (ts.isImportDeclaration(node)) return undefined;
      if (ts.isMethodDeclaration(node) && node.asteriskToken) {
        const { modifiers, name, parameters, body } = node;
        return factory.createMethodDeclaration(
          modifiers,
          undefined,
          name,
          undefined,
          undefined,
          parameters,
          undefined,
          body,
        );
      }
      if (!ts.isYieldExpression(node)) return node;
      if (!node.asteriskToken) {
        const emit = factory.createPropertyAccessExpression(factory.createThis(), 'emit');
        return factory.createCallExpression(emit, undefined, [node.expression]);
      }
      if (/^this\.\w+\(/.test(written.expression.getText())) return node.expression;
      throw new Error(`yaml's ${name} delegates to something other than its own methods: ${written.getText()}`);
    };
    return visit;
  };
  return ts.createPrinter({ removeComments: true }).printFile(ts.transform(file, [transformer]).transformed[0]);
}

export default function compileYaml() {
  const head = "import { CST } from 'yaml';\nconst { BOM, DOCUMENT, FLOW_END, SCALAR, tokenType } = CST;\n";
  const target = new URL('../build/generated/yaml-syntax.js', import.meta.url);
  fs.mkdirSync(new URL('.', target), { recursive: true });
  fs.writeFileSync(target, head + withoutGenerators('lexer.js') + withoutGenerators('parser.js'));
}
