// `# rulegate-ignore CODE: reason`, in a rule file of any language. No I/O here.
import { CODES } from '../report/codes/index.js';
import { isFixed } from '../report/levels.js';
import type { RuleFile } from './ruleset.js';
import { memoised } from '../text/collections.js';
import { didYouMean } from '../text/nearest.js';
import type { Place } from '../text/source-text.js';
import { clipped, inBackticks } from '../text/words.js';
import { commentsOf } from '../yaml/comments.js';

export interface Ignore {
  readonly place: Place;
  readonly code: string;
  readonly reason: string;
  /** The line whose findings it silences. */
  readonly target: number;
  /** The id of the rule that the target lies in; empty above the first. */
  readonly rule: string;
  /** Why it can silence nothing, as a sentence. */
  readonly fault?: string;
}

/** It may follow another comment on its line. */
const IGNORE = /#[ \t]*rulegate-ignore(?![\w-])[ \t:]*([^\s:]*)[ \t]*(?::(.*))?/s;

export function ignoresIn({ source, items }: Pick<RuleFile, 'source' | 'items'>): Ignore[] {
  const written = commentsOf(source.text).flatMap(({ at, text, alone }) => {
    const [found, code = '', reason = ''] = IGNORE.exec(text) ?? [];
    return found ? [{ place: source.place(at), code, reason: reason.trim(), alone }] : [];
  });
  const starts = items.map(({ id, at }) => ({ id, line: source.line(at) }));
  const ignores: Ignore[] = [];
  // From the end, since each in a stack of them is meant for the line below the last.
  for (const { place, code, reason, alone } of written.reverse()) {
    const below = ignores.at(-1);
    const target = !alone ? place.line : below?.place.line === place.line + 1 ? below.target : place.line + 1;
    while ((starts.at(-1)?.line ?? 0) > target) starts.pop();
    ignores.push({ place, code, reason, target, rule: starts.at(-1)?.id ?? '', fault: faultOf(code, reason) });
  }
  return ignores.reverse();
}

function faultOf(code: string, reason: string): string | undefined {
  const name = inBackticks(clipped(code, 100));
  if (code === '') return 'It names no code. Write `# rulegate-ignore CODE: reason`.';
  if (isFixed(code)) return `${name} cannot be ignored. Mend the finding.`;
  if (!Object.hasOwn(CODES, code)) return `${name} is no code.${didYouMean(code, Object.keys(CODES))}`;
  return reason === '' ? `It gives no reason. Write \`# rulegate-ignore ${code}: reason\`.` : undefined;
}

const ignoresOfFile = memoised((file: RuleFile) =>
  file.source.text.includes('rulegate-ignore') ? ignoresIn(file) : [],
);

export function ignoresOf(files: readonly RuleFile[]): Ignore[] {
  return files.flatMap(ignoresOfFile);
}
