const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]/gs;
const DEEPEST = 200;

/**
 * The values of JSON text that holds one, one on each line, or several in a row. An array at the top gives its items.
 * For any other text it gives the offset of the value that is at fault.
 */
export function jsonValues(text: string): unknown[] | number {
  const ends: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token.length > 1) continue;
    depth += token === '{' || token === '[' ? 1 : -1;
    if (depth > DEEPEST) return index;
    if (depth <= 0) ends.push(index + 1);
  }
  const values: unknown[] = [];
  for (const [index, end] of [...ends, text.length].entries()) {
    const piece = text.slice(ends[index - 1] ?? 0, end);
    try {
      if (piece.trim() !== '') values.push(JSON.parse(piece));
    } catch {
      return end - piece.trimStart().length;
    }
  }
  return values.flat();
}
