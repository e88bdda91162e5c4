import { bodyOf, titleOf } from '../../report/describe.js';
import type { Finding } from '../../report/finding.js';
import { isUnder } from '../../source/tree.js';
import { byteLength } from '../../text/bytes.js';

export const MOST_NAME_BYTES = 255;
const MOST_MESSAGE_BYTES = 64_000;
const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' } as const;

export interface Annotation {
  readonly path: string;
  readonly start_line: number;
  readonly end_line: number;
  readonly start_column?: number;
  readonly end_column?: number;
  readonly annotation_level: (typeof LEVELS)[keyof typeof LEVELS];
  readonly title: string;
  readonly message: string;
}

/** Only a finding about a file of the repository can be an annotation. */
export function hasFile(finding: Finding): finding is Finding & { readonly file: string } {
  return finding.file !== undefined && finding.file !== '' && isUnder(finding.file, '');
}

/** Within every limit of the Checks API, because one bad annotation gets its whole batch rejected. */
export function annotationOf(finding: Finding & { readonly file: string }): Annotation {
  const line = Math.max(1, finding.line ?? 1);
  const column = finding.line && finding.column;
  return {
    path: finding.file,
    start_line: line,
    end_line: line,
    ...(column ? { start_column: column, end_column: column } : {}),
    annotation_level: LEVELS[finding.level],
    title: fitted(titleOf(finding), MOST_NAME_BYTES),
    message: fitted(bodyOf(finding), MOST_MESSAGE_BYTES),
  };
}

/** The API counts bytes, and is reported to reject characters above U+FFFF. */
export function fitted(text: string, mostBytes: number): string {
  const escaped = text.replace(
    /[\u{10000}-\u{10ffff}]/gu,
    (character) => `\\U${(character.codePointAt(0) ?? 0).toString(16).padStart(8, '0')}`,
  );
  if (byteLength(escaped) <= mostBytes) return escaped;
  const { read } = new TextEncoder().encodeInto(escaped, new Uint8Array(mostBytes - byteLength('…')));
  return `${escaped.slice(0, read)}…`;
}
