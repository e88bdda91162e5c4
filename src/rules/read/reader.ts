import type { Code } from '../../report/codes/index.js';
import type { Finding } from '../../report/finding.js';
import type { SourceText } from '../../text/source-text.js';
import { formatNumber, inBackticks, quoted, visible } from '../../text/words.js';
import { MOST_FAULTS } from '../../yaml/faults.js';
import type { Node } from '../../yaml/node.js';

/** The state of reading one file: which rule it is at, and what has been refused. */
export abstract class Reader {
  readonly findings: Finding[] = [];
  /** Counts every refusal, also the repeats that `findings` leaves out. */
  refusals = 0;
  rule: string | undefined;
  readonly #reported = new Set<string>();

  constructor(readonly file: SourceText) {}

  /** The value of a scalar of the type `integer`, in the file's dialect. */
  abstract integerOf(text: string): bigint | undefined;

  get exhausted(): boolean {
    return this.findings.length > MOST_FAULTS;
  }

  /** Always gives nothing, so that a function can refuse and return in one step. */
  refuse(code: Code, at: number, part: string, message: string): undefined {
    this.refusals += 1;
    // Through aliases one rule can meet the same fault many times.
    const key = `${at} ${this.rule} ${message}`;
    if (this.exhausted || this.#reported.has(key)) return undefined;
    this.#reported.add(key);
    this.findings.push({
      level: 'error',
      code,
      message: visible(message),
      ...this.file.place(at),
      rule: this.rule || undefined,
      part: part || undefined,
      excerpt: this.file.excerpt(at),
    });
    if (this.exhausted) {
      const more = `This file has more than ${formatNumber(MOST_FAULTS)} faults. Mend these to see the rest.`;
      this.findings.push({ level: 'error', code: 'limit/findings', message: more, file: this.file.file, line: 1 });
    }
    return undefined;
  }

  wrongShape(node: Node, part: string, wanted: string, subject = lastName(part)): undefined {
    const message = `${subject} must be ${wanted}, not ${describe(node)}.${adviceFor(node, wanted)}`;
    return this.refuse('refused/wrong-type', node.at, part, message);
  }
}

function lastName(part: string): string {
  return inBackticks(part.slice(part.lastIndexOf('.') + 1));
}

export function describe(node: Node): string {
  if (node.kind !== 'scalar') return `a ${node.kind}`;
  const written = inBackticks(node.text);
  return {
    null: 'empty',
    boolean: `the truth value ${written}`,
    integer: `the number ${written}`,
    float: `the number ${written}`,
    text: `the text ${quoted(node.text, 60)}`,
    timestamp: `the date ${written}`,
    merge: 'the merge key `<<`',
    other: 'a value with this tag',
  }[node.type];
}

function adviceFor(node: Node, wanted: string): string {
  if (node.kind === 'mapping' && wanted === 'a list') return ' Start each item with `- `.';
  if (node.kind === 'mapping' && wanted.includes('text')) return ' Put text that holds `: ` or `?` in quotes.';
  if (node.kind !== 'scalar' || node.text === '' || node.type === 'other') return '';
  if (wanted === 'a list') return ` Write ${inBackticks(`[${node.text}]`)}.`;
  if (wanted.includes('text')) return ` Write ${quoted(node.text, 60)}, in quotes.`;
  return wanted.includes('number') && node.type === 'text' && /^\d+$/.test(node.text) ? ' Drop the quotes.' : '';
}
