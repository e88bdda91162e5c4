// Adding cases to a rule file by inserting whole lines, so that all else stays as it was typed.
import type { NewCase } from '../../rules/mutate/mutant.js';
import { type Entry, entryOf, isNull, type Node } from '../../yaml/node.js';
import { parseYaml } from '../../yaml/parse.js';
import { caseLines, type Style, USUAL_STYLE } from './case-text.js';

/** Text that goes in at the end of a line, before its line break. */
export interface Insertion {
  readonly at: number;
  readonly text: string;
}

const LINE = /(\r\n|\r|\n)([^\r\n]*)/y;
/** What follows a key whose value is a block, or is missing. It may name an anchor. */
const BARE_KEY = /^["']?tests["']?[ \t]*:(?:[ \t]+&([\w-]+))?(?:[ \t]+#.*|[ \t]*)$/;
const KEEPS_BLANK_LINES = /[|>]\d?\+/;
const FLOW = 'is written in flow style, with brackets';

export class RuleText {
  readonly #rules: readonly Node[];
  readonly #listed: string;
  #aliases: ReadonlySet<string> | undefined;

  /** The file must load. */
  constructor(private readonly text: string) {
    const { root } = parseYaml(text);
    const rules = entryOf(root, 'rules');
    this.#rules = rules?.value.kind === 'list' ? rules.value.items : [];
    this.#listed = rules ? this.#indentOf(rules) : USUAL_STYLE.listed;
  }

  /** How to append cases to the rule at this index, or why that is not safe, as the end of a sentence. */
  insertion(index: number, cases: readonly NewCase[]): Insertion | string {
    const rule = this.#rules[index];
    const first = rule?.kind === 'mapping' ? rule.entries[0] : undefined;
    if (rule?.kind !== 'mapping' || !first || this.text.slice(rule.at, first.at).includes('{'))
      return `the rule ${FLOW}`;
    const tests = entryOf(rule, 'tests');
    const fault = tests && this.#fault(tests);
    if (fault) return `its \`tests\` ${fault}`;

    const column = this.#column(first.at);
    const items = tests?.value.kind === 'list' ? tests.value.items : [];
    const last = items.at(-1);
    const opening = /^( *)(- +(?=\w))?/.exec(this.#lineOf(last?.at ?? rule.at));
    const listed = tests && last ? this.#indentOf(tests) : this.#listed;
    const nested = rule.entries.find(({ key, value }) => key !== 'tests' && value.kind === 'mapping');
    const style: Style = {
      dash: opening?.[2] ?? USUAL_STYLE.dash,
      nested: (nested && this.#indentOf(nested)) || USUAL_STYLE.nested,
      listed,
    };
    const margin = ' '.repeat(column) + listed;
    const spaced = items.length > 1 && last !== undefined && this.#lineOf(this.#lineStart(last.at) - 1).trim() === '';
    const lines = cases.flatMap((test) => [
      ...(spaced ? [''] : []),
      ...caseLines(test, style).map((line) => margin + line),
    ]);
    if (!tests) lines.unshift(`${' '.repeat(column)}tests:`);

    const { at, lineBreak, keeps } = this.#endOf((tests ?? first).at, column, tests !== undefined);
    return { at, text: lines.slice(keeps && spaced ? 1 : 0).reduce((text, line) => text + lineBreak + line, '') };
  }

  #fault({ at, value }: Entry): string | undefined {
    const written = this.#lineOf(at).slice(this.#column(at));
    const bare = BARE_KEY.exec(written);
    if (value.at < at) return 'is an alias, which other rules share';
    if (!bare && (isNull(value) || (value.kind === 'list' && value.items.length === 0))) {
      return 'has a value that would have to go. Leave only `tests:` on that line';
    }
    const start = isNull(value)
      ? '-'
      : /^(?:&[\w-]+(?:\s|#.*)+)?(.)/.exec(this.text.slice(value.at, value.at + 1000))?.[1];
    if (!bare || start !== '-') return `${FLOW}, or has a tag`;
    const anchor = bare[1] ?? /^&([\w-]+)/.exec(this.text.slice(value.at, value.at + 1000))?.[1];
    if (anchor === undefined) return undefined;
    this.#aliases ??= new Set(this.text.match(/(?<=\*)[\w-]+/g));
    return this.#aliases.has(anchor) ? 'has an anchor, through which other rules share it' : undefined;
  }

  /**
   * The end of the last line that belongs to the key at `from`, or to its whole mapping. Comments that follow at the
   * key's depth or less are taken to be about what comes next.
   */
  #endOf(from: number, column: number, keyOnly: boolean): { at: number; lineBreak: string; keeps: boolean } {
    const start = this.#lineStart(from);
    let at = start + this.#lineOf(from).length;
    let lineBreak = /\r\n|\r|\n/.exec(this.text.slice(Math.max(0, start - 2), start))?.[0] ?? '\n';
    /** The indentation of the key of a block of text that ends in its blank lines. */
    let keeping: number | undefined;
    let keeps = false;
    LINE.lastIndex = at;
    for (let found = LINE.exec(this.text); found; found = LINE.exec(this.text)) {
      const [, before = '', line = ''] = found;
      const indent = line.search(/[^ ]/);
      const blank = indent < 0 || line.trim() === '';
      if (!blank && indent <= (keeping ?? -1)) keeping = undefined;
      if (
        blank ? keeping === undefined || LINE.lastIndex === this.text.length : line[indent] === '#' && indent <= column
      )
        continue;
      const sibling = indent === column && keyOnly && !/^-(\s|$)/.test(line.slice(indent));
      if (!blank && (indent < column || sibling)) break;
      if (keeping === undefined && KEEPS_BLANK_LINES.test(line)) keeping = line.search(/[^ -]/);
      [at, lineBreak, keeps] = [LINE.lastIndex, before, keeping !== undefined];
    }
    return { at, lineBreak, keeps };
  }

  /** How much deeper than its key a block starts. */
  #indentOf({ at, value }: Entry): string {
    const inner =
      value.kind === 'mapping' ? value.entries[0]?.at : value.kind === 'list' ? value.items[0]?.at : undefined;
    if (inner === undefined || this.#lineStart(inner) <= at) return USUAL_STYLE.nested;
    const own = this.text[value.at] === '-' ? value.at : inner;
    return ' '.repeat(Math.max(0, this.#lineOf(own).search(/[^ ]/) - this.#column(at)));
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

/** `insertions` are in the order of the text. */
export function inserted(text: string, insertions: readonly Insertion[]): string {
  const parts = insertions.map(({ at, text: added }, index) => text.slice(insertions[index - 1]?.at ?? 0, at) + added);
  return parts.join('') + text.slice(insertions.at(-1)?.at ?? 0);
}
