import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of `src/` may import: `uses` freely, `types` for types only. */
const LAYERS = {
  action: { uses: ['gate', 'report', 'source', 'text'] },
  cli: { uses: ['gate', 'report', 'source', 'text'] },
  library: { uses: ['gate', 'rules', 'report', 'text'], pure: true },
  gate: { uses: ['rules', 'evidence', 'report', 'source', 'shape', 'text'] },
  rules: { uses: ['text'], types: ['report', 'source'], pure: true },
  evidence: { uses: ['shape', 'text'], types: ['report', 'source'], pure: true },
  source: { uses: ['text'], types: ['report'] },
  report: { uses: ['text'], pure: true },
  shape: { uses: ['text'], pure: true },
  text: { uses: [], pure: true },
};

function restrictions(layer, { uses, types = [], pure = false }) {
  const others = Object.keys(LAYERS).filter((other) => other !== layer && !uses.includes(other));
  const patterns = others.map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    allowTypeImports: types.includes(other),
    message: `src/${layer} may not depend on src/${other}.`,
  }));
  if (layer !== 'action') patterns.push({ regex: '^@(actions|octokit)/', message: 'Only src/action knows GitHub.' });
  if (pure) patterns.push({ regex: '^(node:)?(fs|child_process|https?|process)(/|$)', message: 'No I/O here.' });
  return { files: [`src/${layer}/**`], rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  { ignores: ['build', 'dist'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  Object.entries(LAYERS).map(([layer, allowed]) => restrictions(layer, allowed)),
);
