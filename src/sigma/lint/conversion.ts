// Items that pySigma converts to something else than they say.
import type { Finding } from '../../report/finding.js';
import { MOST_FINDINGS } from '../../rules/lint/subject.js';
import { pointingAt } from '../../rules/rule.js';
import { type Predicate, type Term, visit } from '../../rules/term.js';
import { inBackticks } from '../../text/words.js';
import { looseDashes } from '../patterns.js';
import { MODIFIERS } from '../read/modifiers.js';
import type { SigmaDetection, SigmaHeader } from '../rule.js';

const REWRITING = /\|(?:wi|utf|base)/;
const BEYOND_ASCII = /[^\0-\x7f]/;

export function conversionFaults(rule: SigmaHeader, { term: whole }: SigmaDetection): Finding[] {
  const found = new Map<string, Finding>();
  const warn = (term: Predicate, message: string | undefined, at = term.at): void => {
    if (message === undefined || found.size >= MOST_FINDINGS) return;
    found.set(`${at} ${message}`, {
      level: 'warning',
      code: 'suspect/readers-differ',
      message,
      ...pointingAt(rule, { ...term, at }),
    });
  };
  visit(whole, (term) => {
    const negated = term.kind === 'not' ? loneItem(term.term) : undefined;
    if (negated && hasVariants(negated)) {
      const message = `pySigma leaves out the brackets around the variants of this value, so its \`not\` negates only the first. Give the selection a second value or field.`;
      warn(negated, message);
    }
    if (term.kind !== 'predicate' || !REWRITING.test(term.key ?? '')) return;
    const names = modifiersOf(term);
    warn(term, keyFault(names));
    for (const [index, value] of term.values.entries())
      warn(term, valueFault(String(value), names), term.valuesAt[index]);
  });
  return [...found.values()];
}

function modifiersOf({ key = '' }: Predicate): string[] {
  return key.split('|').slice(1);
}

/** The one value that is all of a term. */
function loneItem(term: Term): Predicate | undefined {
  if (term.kind === 'predicate') return term.values.length === 1 ? term : undefined;
  if (term.kind === 'not') return undefined;
  const [only, second] = term.kind === 'named' ? [term.term] : term.terms;
  return only && !second ? loneItem(only) : undefined;
}

function hasVariants(term: Predicate): boolean {
  const names = modifiersOf(term);
  return names.includes('base64offset') || (names.includes('windash') && looseDashes(String(term.values[0])) > 0);
}

function keyFault(names: readonly string[]): string | undefined {
  if (names.includes('utf16le'))
    return 'pySigma has no modifier `utf16le`, and refuses the rule. Write `wide`, which means the same.';
  if (names.includes('utf16'))
    return "Under `utf16`, pySigma writes UTF-8's byte-order mark, so its query misses UTF-16 text. Write `wide`.";
  const later =
    names.includes('cased') && names.slice(names.lastIndexOf('cased')).find((name) => MODIFIERS.get(name)?.rewrite);
  return later ? `pySigma forgets \`cased\` when ${inBackticks(later)} follows it. Put \`cased\` last.` : undefined;
}

function valueFault(text: string, names: readonly string[]): string | undefined {
  const counting = names.find((name) => ['wide', 'utf16be', 'base64offset'].includes(name));
  if (counting && BEYOND_ASCII.test(text))
    return `Under \`${counting}\`, pySigma refuses text beyond ASCII, or encodes it wrongly. Write the encoded text itself.`;
  if (names.some((name) => name.startsWith('base64')) && /(?<!\\)(?:\\\\)*\\[*?]/.test(text))
    return 'pySigma encodes the backslash of `\\*` and `\\?` too. Write the encoded text itself.';
  return undefined;
}
