import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';

const SERVER = createRequire(import.meta.url).resolve('yaml-language-server/out/server/src/server.js');
/** By default the server downloads schemas. */
const YAML_SETTINGS = {
  schemaStore: { enable: false },
  kubernetesCRDStore: { enable: false },
  validate: true,
  completion: true,
  hover: true,
};

/** The real yaml-language-server, for the files of a project. */
export async function languageServer(folder) {
  const child = fork(SERVER, ['--node-ipc'], { execArgv: [], stdio: 'ignore' });
  const exit = once(child, 'exit');
  onTestFinished(async () => void (child.kill(), await exit));

  const waiting = new Map();
  const next = (key) => new Promise((resolve) => waiting.set(key, resolve));
  const send = (message) => child.send({ jsonrpc: '2.0', ...message });
  let count = 0;
  const ask = (method, params) => (send({ id: (count += 1), method, params }), next(count));
  child.on('message', ({ id, method, params, result }) => {
    if (method === undefined) return waiting.get(id)(result);
    if (method === 'textDocument/publishDiagnostics') return waiting.get(params.uri)?.(params.diagnostics);
    if (id === undefined) return;
    send({ id, result: params?.items?.map(({ section }) => (section === 'yaml' ? YAML_SETTINGS : {})) ?? null });
    waiting.get(method)?.();
  });

  const configured = next('workspace/configuration');
  await ask('initialize', {
    rootUri: pathToFileURL(folder.dir).href,
    capabilities: { workspace: { configuration: true } },
  });
  send({ method: 'initialized', params: {} });
  await configured;

  /** Opens a new file in `rules/`. A `‸` in the text is the cursor. */
  function open(marked) {
    const uri = pathToFileURL(folder.path(`rules/${(count += 1)}.yml`)).href;
    const before = marked.split('‸')[0].split('\n');
    const textDocument = { uri, languageId: 'yaml', version: 1, text: marked.replace('‸', '') };
    send({ method: 'textDocument/didOpen', params: { textDocument } });
    return { textDocument: { uri }, position: { line: before.length - 1, character: before.at(-1).length } };
  }

  return {
    diagnostics: (text) => next(open(text).textDocument.uri),
    completions: async (text) => (await ask('textDocument/completion', open(text))).items.map((item) => item.label),
    hover: async (text) => (await ask('textDocument/hover', open(text)))?.contents.value,
  };
}
