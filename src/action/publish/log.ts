import * as core from '@actions/core';
import { bodyOf, titleOf } from '../../report/describe.js';
import type { Finding, Level } from '../../report/finding.js';
import { escapeForLog } from '../../report/escape.js';
import { clipped, counted } from '../../text/words.js';

/** The runner keeps this many annotations of each level from one step. */
const MOST_PER_LEVEL = 10;
const LONGEST_MESSAGE = 4096;
const LONGEST_TITLE = 255;

/** `core.info` escapes nothing, so this is the one way for text to reach the log. No line of it can be a command. */
export function log(text: string): void {
  core.info(text.trimEnd().split('\n').map(escapeForLog).join('\n'));
}

/** Log annotations for as many findings as the runner keeps, and notices for `notes`. The log has the full list. */
export function annotate(findings: readonly Finding[], notes: readonly string[]): void {
  const of = (level: Level, room: number): Finding[] =>
    findings.filter((finding) => finding.level === level).slice(0, Math.max(0, room));
  const fitting = (reserved: number): Finding[] => [
    ...of('error', MOST_PER_LEVEL),
    ...of('warning', MOST_PER_LEVEL),
    ...of('notice', MOST_PER_LEVEL - reserved),
  ];
  const allFit = fitting(notes.length).length === findings.length;
  const annotated = fitting(notes.length + (allFit ? 0 : 1));

  for (const finding of annotated) {
    core[finding.level](clipped(bodyOf(finding), LONGEST_MESSAGE), {
      title: clipped(escapeForLog(titleOf(finding)), LONGEST_TITLE),
      file: finding.file && escapeForLog(finding.file),
      startLine: finding.file === undefined ? undefined : (finding.line ?? 1),
      startColumn: finding.column,
    });
  }
  const hidden =
    `${counted(findings.length - annotated.length, 'more finding')} not shown as annotations: ` +
    `a step keeps ${MOST_PER_LEVEL} of each level. The log lists them all.`;
  for (const note of allFit ? notes : [...notes, hidden]) core.notice(escapeForLog(note), { title: 'rulegate' });
}
