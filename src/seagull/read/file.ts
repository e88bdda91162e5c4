import { Keys } from '../../rules/read/keys.js';
import type { RuleFile } from '../../rules/ruleset.js';
import type { SourceText } from '../../text/source-text.js';
import { entryOf, isNull, type Node } from '../../yaml/node.js';
import { readYaml } from '../../yaml/read.js';
import type { SeagullRule } from '../rule.js';
import { GO_YAML } from '../yaml/dialect.js';
import { integerOf } from '../yaml/scalar-type.js';
import { ContractReader } from './cases.js';
import { foreignMessage } from './foreign.js';
import type { ReadOptions, SeagullReader } from './reader.js';
import { readRule } from './rule.js';

/** A no-break space as indentation, or after a key or a dash, as text copied from a web page has. */
const PASTED_SPACE = /^[ -]*(?:[\w.]+:)?\u00a0/m;

/** Reads one file as the engine does, but reports every fault, and loads every rule that has none. */
export function readRuleFile(source: SourceText, options: ReadOptions): RuleFile<SeagullRule> {
  const { text } = source;
  const reader = new ContractReader(source, options);
  const yaml = readYaml(text, GO_YAML);
  const { documents, faults, ignoredAt } = yaml;
  const [root] = documents;
  const foreign = root && foreignMessage(root);
  const pasted = foreign || faults.some(({ code }) => code === 'refused/syntax') ? PASTED_SPACE.exec(text) : null;
  if (pasted) {
    const message = 'This is a no-break space (U+00A0), which YAML does not take for a space. Type an ordinary one.';
    reader.refuse('refused/syntax', pasted.index + pasted[0].length - 1, root ? firstFaultyKey(root) : '', message);
  } else if (foreign && !(isNull(root) && faults.length > 0)) {
    reader.refuse('refused/not-a-rule-file', root.at, firstFaultyKey(root), foreign);
  } else {
    for (const { code, at, message } of faults) reader.refuse(code, at, '', message);
  }
  const nodes = root && !foreign ? ruleNodes(reader, root) : [];
  const broken = reader.refusals > 0;
  const items = nodes.map((node, index) => readRule(reader, node, index));

  const findings = reader.findings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  if (ignoredAt !== undefined) {
    const message = 'The engine ignores everything after the `...` above. Delete the `...`, or this text.';
    findings.push({ level: 'warning', code: 'quiet/ignored-text', message, ...reader.file.place(ignoredAt) });
  }
  return {
    source: reader.file,
    items,
    findings,
    broken,
    aliasSize: yaml.aliasSize,
    yaml: options.keepYaml ? yaml : undefined,
  };
}

function isVersion(node: Node | undefined): boolean {
  return node?.kind === 'scalar' && node.type === 'integer' && integerOf(node.text) === 1n;
}

/** The part that the engine would name. */
function firstFaultyKey(root: Node): string {
  if (root.kind !== 'mapping') return '';
  return isVersion(entryOf(root, 'schema_version')?.value) ? 'rules' : 'schema_version';
}

function ruleNodes(reader: SeagullReader, root: Node): readonly Node[] {
  const keys = Keys.of(reader, root, '', ['schema_version', 'rules'], 'A rule file');
  if (!keys) return [];
  if (!isVersion(keys.get('schema_version'))) {
    keys.refuse('schema_version', 'must be the number 1. Write `schema_version: 1`, with no quotes.');
  }
  if (!keys.get('rules')) keys.refuse('rules', 'is missing or empty. For a file with no rules, write `rules: []`.');
  return keys.list('rules') ?? [];
}
