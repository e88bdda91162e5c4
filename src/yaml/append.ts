// Adding items to a block list by inserting whole lines, so that all else stays as it was typed.
import { entryOf, isNull, itemsOf, type Mapping, type Node, type Pair } from './node.js';
import type { YamlFile } from './read.js';

/** Text that goes in at the end of a line, before its line break. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
}

export interface Indentation {
  /** What opens an item of a list, such as `- `. */
  readonly dash: string;
  /** The spaces before a key of a nested mapping. */
  readonly nested: string;
  /** The spaces before the dash of a nested list. */
  readonly listed: string;
}

export const USUAL_INDENTATION: Indentation = { dash: '- ', nested: '  ', listed: '  ' };
export const IN_FLOW_STYLE = 'is written in flow style, with brackets';

const NEXT_LINE = /(?:\r\n|\r|\n)([^\r\n]*)/y;

export class ListAppender {
  readonly #aliased: ReadonlySet<Node>;

  /** `yaml` was read from `text`. A new or empty list is indented like the one in `model`. */
  constructor(
    private readonly text: string,
    private readonly yaml: YamlFile,
    private readonly model?: Pair,
  ) {
    this.#aliased = new Set(yaml.aliases.map(({ target }) => target));
  }

  /**
   * Appends to the list under `key` in a block mapping, and adds the key if it is missing. `write` gives the lines of
   * each item. Where that is not safe, the result says why, as the end of a sentence.
   */
  append(mapping: Mapping, key: string, write: (indentation: Indentation) => string[][]): Insertion | string {
    const pair = entryOf(mapping, key);
    const obstacle = pair && this.#obstacle(pair);
    if (obstacle) return `its \`${key}\` ${obstacle}`;

    const column = this.#column((mapping.entries[0] ?? mapping).at);
    const items = itemsOf(pair?.value);
    const last = items.at(-1);
    const nested = mapping.entries.find(({ value }) => value.kind === 'mapping');
    const indentation: Indentation = {
      dash: /^ *(- +(?=\w))/.exec(this.#lineOf((last ?? mapping).at))?.[1] ?? USUAL_INDENTATION.dash,
      nested: this.#indentOf(nested) || USUAL_INDENTATION.nested,
      listed: this.#indentOf(last ? pair : this.model),
    };
    const margin = ' '.repeat(column) + indentation.listed;
    const spaced = items.length > 1 && last !== undefined && this.#lineOf(this.#lineStart(last.at) - 1).trim() === '';
    const lines = write(indentation).flatMap((item) => [...(spaced ? [''] : []), ...item.map((line) => margin + line)]);
    if (!pair) lines.unshift(`${' '.repeat(column)}${key}:`);

    const { at, inText } = this.#lastLineEnd((pair ?? mapping).end, column);
    const start = this.#lineStart(at - 1);
    const lineBreak = /\r\n$|[\r\n]$/.exec(this.text.slice(Math.max(0, start - 2), start))?.[0] ?? '\n';
    return { at, text: lines.slice(inText && spaced ? 1 : 0).reduce((text, line) => text + lineBreak + line, '') };
  }

  #obstacle({ key, at, value, valueAt }: Pair): string | undefined {
    if (value.at < at) return 'is an alias, which other rules share';
    const written = value.tag !== undefined || (value.kind === 'scalar' ? value.text !== '' : value.flow);
    if (written && itemsOf(value).length === 0 && this.#lineStart(valueAt) <= at)
      return `has a value that would have to go. Leave only \`${key}:\` on that line`;
    if (!isNull(value) && (written || value.kind !== 'list')) return `${IN_FLOW_STYLE}, or has a tag`;
    return this.#aliased.has(value) ? 'has an anchor, through which other rules share it' : undefined;
  }

  /**
   * The end of the last line that belongs to a node that ends at `end`. That takes in comments indented past `column`,
   * and the blank lines that a `|+` scalar keeps as text (`inText`). Other comments are about what comes next.
   */
  #lastLineEnd(end: number, column: number): { at: number; inText: boolean } {
    let keeps = this.yaml.blockScalars.get(end)?.includes('+') ?? false;
    let last = { at: this.#lineStart(end) + this.#lineOf(end).length, inText: keeps };
    NEXT_LINE.lastIndex = last.at;
    for (let line; (line = NEXT_LINE.exec(this.text)?.[1]) !== undefined;) {
      const indent = line.search(/\S/);
      if (indent >= 0 && line[indent] !== '#') break;
      keeps &&= indent < 0;
      const at = NEXT_LINE.lastIndex;
      if (indent > column || (keeps && at < this.text.length)) last = { at, inText: keeps };
    }
    return last;
  }

  /** How much deeper than its key a block starts. */
  #indentOf(pair: Pair | undefined): string {
    const value = pair?.value;
    const first = value?.kind === 'mapping' ? value.entries[0] : itemsOf(value)[0];
    const at = value?.kind === 'list' && !value.flow ? value.indicators[0] : first?.at;
    if (!pair || at === undefined || this.#lineStart(at) <= pair.at) return USUAL_INDENTATION.nested;
    return ' '.repeat(Math.max(0, this.#lineOf(at).search(/[^ ]/) - this.#column(pair.at)));
  }

  #lineStart(offset: number): number {
    let start = this.text[offset] === '\n' && this.text[offset - 1] === '\r' ? offset - 1 : offset;
    while (start > 0 && !'\r\n'.includes(this.text.charAt(start - 1))) start -= 1;
    return start;
  }

  #column(offset: number): number {
    return offset - this.#lineStart(offset);
  }

  #lineOf(offset: number): string {
    const line = /[^\r\n]*/y;
    line.lastIndex = this.#lineStart(offset);
    return line.exec(this.text)?.[0] ?? '';
  }
}

/** Turns the lines of a value into those of a list item. */
export function itemLines(lines: readonly string[], { dash }: Indentation): string[] {
  return lines.map((line, index) => (index === 0 ? dash : ' '.repeat(dash.length)) + line);
}

/** `insertions` are in the order of the text. */
export function inserted(text: string, insertions: readonly Insertion[]): string {
  const parts = insertions.map(({ at, text: added }, index) => text.slice(insertions[index - 1]?.at ?? 0, at) + added);
  return parts.join('') + text.slice(insertions.at(-1)?.at ?? 0);
}
