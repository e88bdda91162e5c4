// Fields that a Windows log source lacks, and values that its fields never hold.
import { distance } from 'fastest-levenshtein';
import type { Finding } from '../../report/finding.js';
import { demandsOf } from '../../rules/lint/goals.js';
import { MOST_FINDINGS } from '../../rules/lint/subject.js';
import { levelFor, pointingAt } from '../../rules/rule.js';
import { isGroup, type Predicate, type Term } from '../../rules/term.js';
import { inBackticks, listed, upTo } from '../../text/words.js';
import type { SigmaDetection, SigmaHeader } from '../rule.js';
import { SIGMA_WORDING } from '../wording.js';
import { categoriesWith, type SourceFields, windowsFieldsOf } from './windows-fields.js';

const FULL_PATHS = new Set([
  'Image',
  'ParentImage',
  'SourceImage',
  'TargetImage',
  'ImageLoaded',
  'TargetFilename',
  'NewProcessName',
  'ParentProcessName',
  'ProcessName',
]);
/** One backslash, and then a name with an extension. */
const FILE_NAME = /^\\[^\\*?]+\.\w+$/;

export function fieldFaults(rule: SigmaHeader, { term: whole }: SigmaDetection): Finding[] {
  if (rule.logsource.product !== 'windows') return [];
  const source = windowsFieldsOf(rule.logsource);
  const found: Finding[] = [];
  const seen = new Set<Predicate>();
  for (const { term, wanted } of demandsOf(whole, true)) {
    if (found.length >= MOST_FINDINGS || seen.size === seen.add(term).size) continue;
    const { field, operator, values, valuesAt } = term;
    // Each value of an `all` is a predicate of its own, under the one key.
    const message = source && !field.everywhere && !source.fields.has(field.path) && unknownField(field.path, source);
    const place = message && pointingAt(rule, term);
    if (place && !found.some(({ line, column }) => line === place.line && column === place.column))
      found.push({ level: 'warning', code: 'suspect/field', message, ...place });

    const isPath = FULL_PATHS.has(field.path) && (operator === 'like' || operator === 'like_start');
    if (!isPath && (field.path !== 'OriginalFileName' || !operator.startsWith('like'))) continue;
    const isDead = (value: unknown): boolean => (isPath ? FILE_NAME : /\\(?![*?])/).test(String(value));
    for (const [index, value] of values.entries()) {
      if (!isDead(value) || found.length >= MOST_FINDINGS) continue;
      const fatal = values.every(isDead) && answerWithout(whole, term) === false;
      const effect = fatal ? ' So the rule never matches.' : wanted ? '' : ' So this exclusion never applies.';
      const shown = (text: unknown): string => SIGMA_WORDING.value(field, String(text));
      const others = values.every(isDead) ? 'Write' : 'Move it under';
      found.push({
        level: isPath || fatal ? levelFor(rule) : 'warning',
        code: isPath || fatal ? 'quiet/dead-condition' : 'suspect/file-name',
        message: isPath
          ? `\`${field.path}\` holds a full path, which never ${operator === 'like' ? 'is' : 'starts with'} ${shown(value)}.${effect} ${others} \`${field.path}|endswith\`.`
          : `\`OriginalFileName\` holds a name with no folder, so ${shown(value)} does not match.${effect} Write ${shown(String(value).replace(/^.*\\(?=.)|\\$/gs, ''))}.`,
        ...pointingAt(rule, { ...term, at: valuesAt[index] ?? term.at }),
      });
    }
  }
  return found;
}

/** The term's answer when one predicate is false, if that settles it. */
function answerWithout(term: Term, dead: Predicate): boolean | undefined {
  if (term.kind === 'predicate') return term === dead ? false : undefined;
  if (!isGroup(term)) {
    const answer = answerWithout(term.term, dead);
    return answer === undefined ? undefined : answer !== (term.kind === 'not');
  }
  const answers = term.terms.map((inner) => answerWithout(inner, dead));
  const settling = term.kind === 'any';
  return answers.includes(settling) ? settling : answers.includes(undefined) ? undefined : !settling;
}

/** Teams add fields of their own, so only a near miss or a field of another source is a slip. */
function unknownField(path: string, { name, fields, complete }: SourceFields): string | undefined {
  const lacks = `The log source \`${name}\` has no field ${inBackticks(path)}.`;
  const others = complete ? categoriesWith(path) : [];
  const meant = [...fields].filter(
    (field) =>
      isNearMiss(path, field) || (others.length > 0 && [`Source${path}`, `Target${path}`, `${path}es`].includes(field)),
  );
  if (meant.length > 0) return `${lacks} Did you mean ${listed(meant.slice(0, 2).map(inBackticks), 'or')}?`;
  if (others.length === 0) return undefined;
  const owners = listed(upTo(others.map(inBackticks), 2, () => 'others'));
  return `${lacks} It belongs to ${owners}. Correct the field, or \`logsource\`.`;
}

/** Another case or separator, one wrong letter after the first, or two letters in each other's place. */
function isNearMiss(written: string, field: string): boolean {
  if (Math.abs(written.length - field.length) > 3 || written[0]?.toLowerCase() !== field[0]?.toLowerCase())
    return false;
  const [a = '', b = ''] = [written, field].map((name) => name.toLowerCase().replace(/[_ -]/g, ''));
  if (a === b) return true;
  if (b.length < 5 || Math.abs(a.length - b.length) > 1 || /\d$/.test(a)) return false;
  const edits = distance(a, b);
  return edits === 1 || (edits === 2 && [...a].sort().join('') === [...b].sort().join(''));
}
