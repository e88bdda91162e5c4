import type { Finding } from '../../report/finding.js';
import { decoded } from '../../text/bytes.js';
import { SourceText } from '../../text/source-text.js';
import { inBackticks } from '../../text/words.js';
import { entryOf, isNull, type Node } from '../../yaml/node.js';
import { parseYaml } from '../../yaml/parse.js';
import { integerOf } from '../../yaml/scalar-type.js';
import { foreignMessage } from './foreign.js';
import { Keys } from './keys.js';
import { type ReadOptions, Reader } from './reader.js';
import { readRule, type RuleItem } from './rule.js';

export const MOST_FILE_BYTES = 8 * 2 ** 20;

/** A no-break space as indentation, or after a key or a dash, as text copied from a web page has. */
const PASTED_SPACE = /^[ -]*(?:[\w.]+:)?\u00a0/m;

export interface RuleFile {
  readonly source: SourceText;
  readonly items: readonly RuleItem[];
  /** Refusals in written order, and warnings about the file itself. */
  readonly findings: readonly Finding[];
  /** The engine would refuse the file before it came to any rule. */
  readonly broken: boolean;
}

export function isRuleFileName(path: string): boolean {
  return path.endsWith('.yml') || path.endsWith('.yaml');
}

export function skippedFile(file: string): Finding {
  const message = `The engine would skip ${inBackticks(file)}: it reads only names that end in \`.yml\` or \`.yaml\`, in lower case. Rename it.`;
  return { level: 'warning', code: 'quiet/skipped-file', message, file, line: 1 };
}

/** Reads one file as the engine does, but reports every fault, and loads every rule that has none. */
export function readRuleFile(path: string, content: Uint8Array | string, language: ReadOptions): RuleFile {
  const text = typeof content === 'string' ? content.replace(/^\ufeff/, '') : decoded(content);
  if (text === undefined) return undecodable(path, content as Uint8Array, language);

  const reader = new Reader(new SourceText(path, text), language);
  const { root, faults, ignoredAt } = parseYaml(text);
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
  return { source: reader.file, items, findings, broken };
}

function undecodable(path: string, bytes: Uint8Array, language: ReadOptions): RuleFile {
  const text = new TextDecoder().decode(bytes);
  const reader = new Reader(new SourceText(path, text), language);
  const message = 'This is not valid UTF-8, nor UTF-16 with a byte-order mark. Save the file as UTF-8.';
  reader.refuse('refused/encoding', Math.max(0, text.indexOf('\ufffd')), '', message);
  // It may be any sort of binary file, so none of it is shown.
  const findings = reader.findings.map((finding) => ({ ...finding, excerpt: undefined }));
  return { source: reader.file, items: [], findings, broken: true };
}

function isVersion(node: Node | undefined): boolean {
  return node?.kind === 'scalar' && node.type === 'integer' && integerOf(node.text) === 1n;
}

/** The part that the engine would name. */
function firstFaultyKey(root: Node): string {
  if (root.kind !== 'mapping') return '';
  return isVersion(entryOf(root, 'schema_version')?.value) ? 'rules' : 'schema_version';
}

function ruleNodes(reader: Reader, root: Node): readonly Node[] {
  const keys = Keys.of(reader, root, '', ['schema_version', 'rules'], 'A rule file');
  if (!keys) return [];
  if (!isVersion(keys.get('schema_version'))) {
    keys.refuse('schema_version', 'must be the number 1. Write `schema_version: 1`, with no quotes.');
  }
  if (!keys.get('rules')) keys.refuse('rules', 'is missing or empty. For a file with no rules, write `rules: []`.');
  return keys.list('rules') ?? [];
}
