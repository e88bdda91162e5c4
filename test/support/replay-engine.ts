// Replays through the engine itself, where chunks, threads and limits can be chosen.
import path from 'node:path';
import { stringify } from 'yaml';
import { RuleCache } from '../../src/gate/cache.js';
import { loadRuleset } from '../../src/gate/load.js';
import { workerThreads } from '../../src/gate/replay/threads.js';
import { replay } from '../../src/rules/replay/replay.js';
import { BUILT_IN_CONTRACT } from '../../src/seagull/contract/built-in.js';
import { seagull } from '../../src/seagull/language.js';
import { sigma } from '../../src/sigma/language.js';
import { SourceText } from '../../src/text/source-text.js';

export const SIGMA = sigma();
export const SEAGULL = seagull(BUILT_IN_CONTRACT, {
  timelines: true,
  engine: { window: '1h', observations: 128, sole_reader: true },
});
export const PROCESS = { category: 'process_creation', product: 'windows' };

export function rulesIn(language, text) {
  const sources = { texts: [new SourceText('rules/a.yml', text)], findings: [], open: () => undefined };
  const { rules, findings } = loadRuleset(sources, language, new RuleCache());
  const refusal = findings.find(({ level }) => level === 'error');
  if (refusal) throw new Error(refusal.message);
  return rules;
}

export const sigmaRules = (...documents) =>
  rulesIn(
    SIGMA,
    documents
      .map((parts, index) =>
        stringify(
          { title: `r${index}`, ...(parts.detection && { logsource: PROCESS }), ...parts },
          { version: '1.1', aliasDuplicateObjects: false },
        ),
      )
      .join('---\n'),
  );

export const started = (fields) => ({ Channel: 'Microsoft-Windows-Sysmon/Operational', EventID: 1, ...fields });
export const linesOf = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join('');

/** As a file is read: through one buffer, which each chunk overwrites. */
export function recording(content, chunkSize = 2 ** 16, name = 'a.json') {
  const bytes = Buffer.from(content);
  function* open() {
    const buffer = Buffer.alloc(chunkSize);
    for (let at = 0; at < bytes.length; at += chunkSize) yield buffer.subarray(0, bytes.copy(buffer, 0, at));
  }
  return { name, open };
}

/** `all` is every detection, as `[position of the rule, change, line]`. */
export async function replayed(rules, recordings, { language = SIGMA, threads, ...job } = {}) {
  const pairs = rules.map((rule) => (rule.stages ? { rule } : rule));
  const all = [];
  const onDetection = ({ of, change, place }) => all.push([pairs.indexOf(of), change, place.line]);
  const reader = await language.eventReader({});
  return {
    ...(await replay({ rules: pairs, recordings: [recordings].flat(), reader, onDetection, ...job }, threads)),
    all,
  };
}

/** Two workers that take every batch that they can. Read first, `warmUp` holds the rest back until one is ready. */
export function eagerThreads(language) {
  const program = path.join(import.meta.dirname, '../../dist/cli/replay-worker.js');
  const start = workerThreads(language, {}, { program, workers: 2, leastBytes: 0 });
  const use = { batches: 0 };
  const threads = (...args) => {
    const { scan, close } = start(...args);
    const counted = (batch) => {
      const taken = scan(batch);
      if (taken) use.batches += 1;
      return taken;
    };
    return { scan: counted, close };
  };
  async function* open() {
    while (use.batches === 0) {
      yield Buffer.from(`${' '.repeat(2 ** 20 - 1)}\n`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
  return { threads, use, warmUp: { name: 'blank.json', open } };
}
