// Which folder of src/ may import which. `import()` and imports of types count like any other.
const CORE = ['report', 'source', 'text'];

/** A layer imports `uses` freely, and `types` for types only. A `pure` one does no I/O. */
const LAYERS = {
  action: { uses: ['gate', 'settings', ...CORE] },
  cli: { uses: ['commands', 'gate', 'settings', ...CORE] },
  library: { uses: ['gate', 'settings', 'seagull', 'sigma', 'rules', 'report', 'text'], pure: true },
  commands: { uses: ['gate', 'settings', 'seagull', 'sigma', 'rules', 'evidence', 'yaml', ...CORE] },
  gate: { uses: ['settings', 'seagull', 'sigma', 'rules', 'evidence', 'yaml', ...CORE] },
  seagull: { uses: ['rules', 'yaml', 'report', 'text'], pure: true },
  sigma: { uses: ['rules', 'yaml', 'report', 'text'], pure: true },
  rules: { uses: ['yaml', 'report', 'text'], pure: true },
  evidence: { uses: ['settings', 'json-schema', ...CORE], pure: true },
  settings: { uses: ['yaml', 'json-schema', ...CORE], pure: true },
  source: { uses: ['text'], types: ['report'] },
  report: { uses: ['text'], pure: true },
  yaml: { uses: ['text'], pure: true },
  'json-schema': { uses: ['text'], pure: true },
  text: { uses: [], pure: true },
};

const IO = '^(node:)?(child_process|cluster|dgram|dns|fs|http2?|https|os|process|readline|tls|worker_threads)(/|$)';

const inside = (layers) => `^src/(${layers.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

function rulesOf([layer, { uses, types = [], pure = false }]) {
  const from = { path: inside([layer]) };
  return [
    forbid(`imports-of-${layer}`, from, { path: '^src/', pathNot: inside([layer, ...uses, ...types]) }),
    ...types.map((other) =>
      forbid(`only-types-of-${other}`, from, {
        path: inside([other]),
        dependencyTypesNot: ['type-only', 'type-import'],
      }),
    ),
    ...(pure ? [forbid(`no-io-in-${layer}`, from, { path: IO })] : []),
  ];
}

export default {
  forbidden: [
    forbid('no-circle', {}, { circular: true }),
    forbid('not-found', {}, { couldNotResolve: true }),
    forbid('not-in-a-layer', { path: '^src/', pathNot: inside(Object.keys(LAYERS)) }, {}),
    forbid('only-action-knows-github', { pathNot: inside(['action']) }, { path: '(^|/)@(actions|octokit)/' }),
    ...Object.entries(LAYERS).flatMap(rulesOf),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    // These are written by the build.
    exclude: { path: '^(#|build/)' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
