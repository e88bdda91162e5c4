import { timelineKeyOf } from '../../rules/read/timeline.js';
import { type Alias, entryOf, itemsOf, type List, type Node, type TextRange } from '../../yaml/node.js';
import type { YamlFile } from '../../yaml/read.js';
import { goQuoted } from '../identity/canonical.js';

/** With no text, it deletes its range. */
interface Replacement extends TextRange {
  readonly text?: string;
}

/**
 * The text of a rule file that loads, less its timeline cases. Every other line stays as it is, except that a value
 * anchored in such a case moves to the first alias that still names it.
 */
export function withoutTimelines(written: string, yaml: YamlFile): string {
  const rules = itemsOf(entryOf(yaml.documents[0], 'rules')?.value);
  const lists = new Set(rules.map((rule) => entryOf(rule, 'tests')?.value));
  const cuts = [...lists].flatMap((list) => (list?.kind === 'list' ? cutsIn(list, yaml) : [])).sort(byStart);
  const replacements: Replacement[] = [...cuts, ...relocations(yaml.aliases, cuts)];
  let result = '';
  let done = 0;
  for (const { at, end, text = '' } of replacements.sort(byStart)) {
    result += written.slice(done, Math.max(done, at)) + text;
    done = Math.max(done, end);
  }
  return result + written.slice(done);
}

function byStart(a: TextRange, b: TextRange): number {
  return a.at - b.at;
}

function cutsIn({ items, indicators, flow }: List, { text, blockScalars }: YamlFile): TextRange[] {
  const cuts: TextRange[] = [];
  const lastKept = items.findLast((item) => !timelineKeyOf(item));
  const endsInComma = indicators.length === items.length;
  let kept: Node | undefined;
  for (const [index, item] of items.entries()) {
    const indicator = indicators[index];
    const comma = flow && indicator !== undefined ? { at: indicator, end: indicator + 1 } : undefined;
    if (!timelineKeyOf(item)) {
      kept = item;
      if (comma && item === lastKept && !endsInComma) cuts.push(comma);
    } else if (!flow) {
      cuts.push(blockCut(text, indicator ?? item.at, item.end, kept !== undefined && blockScalars.has(kept.end)));
    } else if (!comma || text.slice(item.end, comma.at).trim() === '') {
      cuts.push(flowCut(text, item.at, (comma ?? item).end));
    } else {
      cuts.push(flowCut(text, item.at, item.end), comma);
    }
  }
  return cuts;
}

function matchEnd(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

function indentStart(text: string, at: number): number {
  let start = at;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start -= 1;
  return start;
}

/** Whole lines. After a block scalar, the blank lines and indented comments that follow go too: they would join it. */
function blockCut(text: string, dash: number, itemEnd: number, afterBlockScalar: boolean): TextRange {
  const at = indentStart(text, dash);
  let end = matchEnd(/[^\n]*\n?/y, text, itemEnd) ?? itemEnd;
  const joining = new RegExp(` *\r?\n| {${dash - at + 2},}#[^\n]*\n?`, 'y');
  while (afterBlockScalar && matchEnd(joining, text, end) !== undefined) end = joining.lastIndex;
  return { at, end };
}

/** An item in brackets. It takes its whole lines with it if nothing else stands on them. */
function flowCut(text: string, at: number, end: number): TextRange {
  const start = indentStart(text, at);
  const lineEnd = matchEnd(/[ \t]*(#[^\n]*)?\r?\n/y, text, end);
  if (text[start - 1] === '\n' && lineEnd !== undefined) return { at: start, end: lineEnd };
  return { at, end: lineEnd === undefined ? (matchEnd(/ */y, text, end) ?? end) : end };
}

/** Writes each anchored value that is cut in place of the first alias to it that stays. `cuts` are in order. */
function relocations(aliases: readonly Alias[], cuts: readonly TextRange[]): Replacement[] {
  const targets = aliases.map(({ target }) => target).sort(byStart);
  const lost = new Set(targets.filter(startsIn(cuts)));
  const isCut = startsIn(cuts);
  return aliases.flatMap((alias) => {
    const { at, end, name, target, isKey } = alias;
    if (!lost.has(target) || isCut(alias)) return [];
    // The engine names a key that is an alias after its anchor.
    if (!isKey) lost.delete(target);
    return [{ at, end, text: isKey ? name : `&${name} ${inline(target)}` }];
  });
}

/** The returned function must be called with ranges in ascending order. */
function startsIn(cuts: readonly TextRange[]): (range: TextRange) => boolean {
  let next = 0;
  return ({ at }) => {
    while ((cuts[next]?.end ?? Infinity) <= at) next += 1;
    return (cuts[next]?.at ?? Infinity) <= at;
  };
}

/** On one line, in a form that means the same inside brackets and outside. */
function inline(node: Node): string {
  if (node.kind === 'list') return `[${node.items.map(inline).join(', ')}]`;
  if (node.kind === 'mapping')
    return `{ ${node.entries.map(({ key, value }) => `${key}: ${inline(value)}`).join(', ')} }`;
  return node.type === 'text' ? goQuoted(node.text) : node.type === 'null' ? 'null' : node.text;
}
