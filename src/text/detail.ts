// The lines that explain a finding. They cite lines of files as data, so that a citation can be moved with its line.
import type { SourceText } from './source-text.js';
import { visible } from './words.js';

export interface Citation {
  readonly file: string;
  readonly line: number;
}

export type DetailLine = string | readonly (string | Citation)[];

export function cite({ file, at }: { readonly file: SourceText; readonly at: number }): Citation {
  return { file: file.file, line: file.line(at) };
}

export function indented(line: DetailLine, depth = 1): DetailLine {
  return depth === 0 ? line : ['  '.repeat(depth), ...(typeof line === 'string' ? [line] : line)];
}

/** A line of the finding's own `file` is cited as `line 12`, and any other as `filters/a.yml:12`. */
export function detailText(line: DetailLine, file: string | undefined): string {
  if (typeof line === 'string') return line;
  let text = '';
  for (const part of line) {
    if (typeof part === 'string') text += part;
    else text += part.file === file ? `line ${part.line}` : `${visible(part.file)}:${part.line}`;
  }
  return text;
}
