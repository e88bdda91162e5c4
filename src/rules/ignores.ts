// `# rulegate-ignore CODE: reason`, in a rule file of any language. No I/O here.
import { CODES } from '../report/codes/index.js';
import type { Finding } from '../report/finding.js';
import { isFixed } from '../report/levels.js';
import type { RuleFile } from './ruleset.js';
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

/** Takes out the findings that an ignore silences, and says which ignores did so. */
export function silence(
  findings: readonly Finding[],
  ignores: readonly Ignore[],
): { readonly left: readonly Finding[]; readonly used: ReadonlySet<Ignore> } {
  if (ignores.length === 0) return { left: findings, used: new Set() };
  const byPlace = new Map<string, Ignore>();
  for (const ignore of ignores.filter(({ fault }) => fault === undefined)) {
    const { code, target, place } = ignore;
    byPlace.set(`${code} ${target} ${place.file}`, ignore).set(`${code} anywhere ${place.file}`, ignore);
  }
  const used = new Set<Ignore>();
  const left = findings.filter(({ code, file, line = 1, column }) => {
    const aboutWholeFile = line === 1 && column === undefined;
    const ignore = file !== undefined && byPlace.get(`${code} ${aboutWholeFile ? 'anywhere' : line} ${file}`);
    if (ignore) used.add(ignore);
    return !ignore;
  });
  return { left, used };
}

export function unusedIgnore({ place, code, fault }: Ignore): Finding {
  const why = fault ?? `There is no \`${code}\` on its line. Delete it, or move it to the finding.`;
  return { level: 'notice', code: 'ignore/unused', message: `This ignore silences nothing. ${why}`, ...place };
}
