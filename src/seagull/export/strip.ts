import { goQuoted } from '../identity/canonical.js';
import { timelineKeyOf } from '../read/timeline.js';
import { entryOf, type Node } from '../../yaml/node.js';
import { Faults } from '../../yaml/faults.js';
import { parseYaml, withEngineLines } from '../../yaml/parse.js';
import { tokensOf } from '../../yaml/tokens.js';
import { type Anchor, type Item, Layout, type ListLayout, type Span } from './layout.js';

interface Edit extends Span {
  readonly text?: string;
}

/**
 * The text of a rule file that loads, less its timeline cases. Every other line stays as it is, except that a value
 * anchored in such a case moves to the first alias that still names it.
 */
export function withoutTimelines(written: string): string {
  const text = withEngineLines(written, new Faults());
  const { root } = parseYaml(written);
  const document = tokensOf(text, new Faults()).find((token) => token.type === 'document');
  if (!root || !document) return written;

  const cases = itemsUnder(root, 'rules').flatMap((rule) => itemsUnder(rule, 'tests'));
  const doomed = new Set(cases.filter(timelineKeyOf).map(({ at }) => at));
  const layout = new Layout(document);
  const cuts = layout.lists.flatMap((list) => cutsIn(list, doomed, text, layout)).sort(byStart);
  let result = '';
  let done = 0;
  for (const edit of [...cuts, ...relocations(layout, cuts, root)].sort(byStart) as Edit[]) {
    result += written.slice(done, Math.max(done, edit.from)) + (edit.text ?? '');
    done = Math.max(done, edit.to);
  }
  return result + written.slice(done);
}

function byStart(a: Span, b: Span): number {
  return a.from - b.from;
}

function itemsUnder(node: Node, name: string): readonly Node[] {
  const value = entryOf(node, name)?.value;
  return value?.kind === 'list' ? value.items : [];
}

function cutsIn({ items, lastComma }: ListLayout, doomed: ReadonlySet<number>, text: string, layout: Layout): Span[] {
  const cuts: Span[] = [];
  const lastKept = items.findLastIndex(({ from }) => !doomed.has(from));
  let kept: Item | undefined;
  for (const [index, item] of items.entries()) {
    const comma = items[index + 1]?.comma ?? lastComma;
    const needsComma = lastComma !== undefined || index !== lastKept;
    if (!doomed.has(item.from)) {
      kept = item;
      if (comma !== undefined && !needsComma) cuts.push({ from: comma, to: comma + 1 });
    } else if (item.dash !== undefined) {
      cuts.push(blockCut(text, item.dash, item.to, kept !== undefined && layout.blockScalarEnds.has(kept.to)));
    } else if (comma === undefined || text.slice(item.to, comma).trim() === '') {
      cuts.push(flowCut(text, item.from, comma === undefined ? item.to : comma + 1));
    } else {
      cuts.push(flowCut(text, item.from, item.to), { from: comma, to: comma + 1 });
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

/** Whole lines. `afterBlockScalar`: blank lines and indented comments that follow would join that scalar, so they go too. */
function blockCut(text: string, dash: number, end: number, afterBlockScalar: boolean): Span {
  const from = indentStart(text, dash);
  let to = matchEnd(/[^\n]*\n?/y, text, end) ?? end;
  const joining = new RegExp(` *\r?\n| {${dash - from + 2},}#[^\n]*\n?`, 'y');
  while (afterBlockScalar && matchEnd(joining, text, to) !== undefined) to = joining.lastIndex;
  return { from, to };
}

/** Whole lines too, if nothing else stands on them. */
function flowCut(text: string, from: number, to: number): Span {
  const start = indentStart(text, from);
  const lineEnd = matchEnd(/[ \t]*(#[^\n]*)?\r?\n/y, text, to);
  if (text[start - 1] === '\n' && lineEnd !== undefined) return { from: start, to: lineEnd };
  return { from, to: lineEnd === undefined ? (matchEnd(/ */y, text, to) ?? to) : to };
}

/** `cuts` are in order. */
function relocations({ aliases }: Layout, cuts: readonly Span[], root: Node): Edit[] {
  const anchors = new Set(aliases.map(({ anchor }) => anchor).sort((a, b) => a.at - b.at));
  const anchorIsCut = coveredBy(cuts);
  const lost = new Set<Anchor>([...anchors].filter(({ at }) => anchorIsCut(at)));
  const nodes = nodesByPlace(root, new Map());
  const aliasIsCut = coveredBy(cuts);
  return aliases.flatMap(({ from, to, anchor, isKey }): Edit[] => {
    const node = nodes.get(anchor.at);
    if (!lost.has(anchor) || aliasIsCut(from) || !node) return [];
    // The engine names a key that is an alias after its anchor.
    if (isKey) return [{ from, to, text: anchor.name }];
    lost.delete(anchor);
    return [{ from, to, text: `&${anchor.name} ${inline(node)}` }];
  });
}

/** The test must be given offsets in ascending order. */
function coveredBy(spans: readonly Span[]): (offset: number) => boolean {
  let next = 0;
  return (offset) => {
    while ((spans[next]?.to ?? Infinity) <= offset) next += 1;
    return (spans[next]?.from ?? Infinity) <= offset;
  };
}

function nodesByPlace(node: Node, nodes: Map<number, Node>): Map<number, Node> {
  if (nodes.get(node.at) === node) return nodes;
  nodes.set(node.at, node);
  if (node.kind === 'list') for (const item of node.items) nodesByPlace(item, nodes);
  if (node.kind !== 'mapping') return nodes;
  for (const { key, at, value } of node.entries) {
    if (!nodes.has(at)) nodes.set(at, { kind: 'scalar', at, text: key, type: 'text' });
    nodesByPlace(value, nodes);
  }
  return nodes;
}

/** On one line, in a form that means the same inside brackets and outside. */
function inline(node: Node): string {
  if (node.kind === 'list') return `[${node.items.map(inline).join(', ')}]`;
  if (node.kind === 'mapping')
    return `{ ${node.entries.map(({ key, value }) => `${key}: ${inline(value)}`).join(', ')} }`;
  return node.type === 'text' ? goQuoted(node.text) : node.type === 'null' ? 'null' : node.text;
}
