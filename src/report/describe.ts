import type { Excerpt } from '../text/source-text.js';
import { counted, formatNumber, quoted, visible } from '../text/words.js';
import { escapeForLog, escapeLines, escapeYaml } from './escape.js';
import { type Finding, publicFinding } from './finding.js';
import { replayTotals } from './replay-text.js';
import type { EvidenceReport, MutantCounts, Report, RulesReport } from './report.js';

/** `rule › case`, as far as the finding has them; else its code. */
export function titleOf(finding: Finding): string {
  const { ruleTitle, case: name, code } = finding;
  const rule = ruleTitle || finding.rule;
  return visible(rule && name ? `${rule} › ${name}` : rule || name || code);
}

/** What people know a rule by. */
export function ruleName(rules: RulesReport | undefined, id: string): string {
  return rules?.titles?.get(id) ?? id;
}

/** `file:line:column`, as far as the finding has them. */
export function placeOf({ file, line, column }: Pick<Finding, 'file' | 'line' | 'column'>): string {
  if (file === undefined) return '';
  return line ? `${visible(file)}:${line}${column ? `:${column}` : ''}` : visible(file);
}

/** A finding's text, in lines that are each safe to print. */
export interface Body {
  readonly point: string;
  /** Preformatted: the explanation, then the excerpt. */
  readonly detail: readonly string[];
  readonly suggestion: readonly string[];
}

export function partsOf(finding: Finding): Body {
  const detail = escapeLines(publicFinding(finding).message);
  const point = detail.shift() ?? '';
  if (finding.excerpt) detail.push(...excerptLines(finding.excerpt, finding.line));
  if (finding.pointer) detail.push(escapeForLog(`at ${finding.pointer}`));
  return { point, detail, suggestion: finding.suggestion?.replace(/\n$/, '').split('\n').map(escapeYaml) ?? [] };
}

export function suggestionLabel(finding: Finding): string {
  if (finding.code === 'change/narrowed') return 'For example, it no longer matches:';
  if (finding.code === 'change/widened') return 'For example, it now matches:';
  return /^(mutant|replay)\//.test(finding.code) ? 'Case to paste:' : 'Write instead:';
}

/** The message, the excerpt and the suggestion, as plain text. */
export function bodyOf(finding: Finding): string {
  const { point, detail, suggestion } = partsOf(finding);
  const lines = [point].concat(detail, suggestion.length > 0 ? suggestionLabel(finding) : [], suggestion);
  return lines.join('\n');
}

function excerptLines({ text, caret }: Excerpt, line: number | undefined): string[] {
  const number = String(line ?? '');
  const before = escapeForLog(`| ${[...text].slice(0, caret).join('')}`);
  return [escapeForLog(`${number} | ${text}`), `${' '.repeat(number.length)} |${' '.repeat([...before].length - 1)}^`];
}

/** The verdict and the totals, on one line. */
export function headlineOf(report: Report): string {
  const partial = report.filter === undefined ? '' : ` (partial: only what matches ${quoted(report.filter)})`;
  return escapeForLog(`${verdictOf(report)}${partial}: ${totalsOf(report).join('; ')}`);
}

export function verdictOf(report: Report): string {
  return report.verdict === 'pass' ? 'Passed' : 'Failed';
}

/** One phrase for each thing that the run did. None holds users' text. */
export function totalsOf({ rules, evidence, replay, findings }: Report): string[] {
  const levels = (['error', 'warning'] as const).flatMap((level) => {
    const count = findings.filter((finding) => finding.level === level).length;
    return count > 0 ? [counted(count, level)] : [];
  });
  const totals = [
    rules && ruleTotals(rules),
    rules?.mutation && mutantTotals(rules.mutation, rules.mutation.untimed?.length),
    replay && replayTotals(replay),
    evidence && evidenceTotals(evidence),
    levels.join(', '),
  ].filter((phrase): phrase is string => Boolean(phrase));
  return totals.length > 0 ? totals : ['nothing was checked'];
}

function ruleTotals({ cases, ruleCount, fileCount, untested }: RulesReport): string {
  const failed = cases.filter((result) => !result.pass).length;
  return [
    `${counted(ruleCount, 'rule')} in ${counted(fileCount, 'file')}`,
    `${counted(cases.length - failed, 'case')} passed`,
    ...(failed > 0 ? [`${formatNumber(failed)} failed`] : []),
    ...(untested.length > 0 ? [`${counted(untested.length, 'rule')} untested`] : []),
  ].join(', ');
}

/** The per cent of decided mutants that a case caught. It is rounded down, so 100 means all. */
export function scoreOf({ caught, survived }: MutantCounts): number {
  return survived === 0 ? 100 : Math.floor((100 * caught) / (caught + survived));
}

/** What stands beside a score, since it is not in it. `untimed` counts the rules whose windows were left alone. */
export function besideScore({ undecided, unpinned = 0, flagged = 0 }: MutantCounts, untimed = 0): string {
  const whose = untimed > 1 ? ` of ${counted(untimed, 'rule')}` : '';
  return [
    undecided > 0 ? `, ${formatNumber(undecided)} undecided` : '',
    unpinned > 0 ? `, ${counted(unpinned, 'value')} of long lists left unpinned` : '',
    flagged > 0 ? `, ${counted(flagged, 'suspect value')} left out of the drafted cases` : '',
    untimed > 0 ? `; the threshold, window or order${whose} is not in the score` : '',
  ].join('');
}

export function mutantTotals(counts: MutantCounts, untimed = 0): string {
  const { caught, survived } = counts;
  const rest = besideScore(counts, untimed);
  if (caught + survived === 0) return `no mutant was told from its rule${rest}`;
  return `${formatNumber(caught)} of ${counted(caught + survived, 'mutant')} caught (${scoreOf(counts)}%)${rest}`;
}

function evidenceTotals({ files, scope, skipped, changes = [] }: EvidenceReport): string {
  if (scope === 'changed' && files.length + skipped + changes.length === 0) return 'nothing changed in the evidence';
  const tally = (['added', 'changed', 'removed'] as const).flatMap((kind) => {
    const count = changes.filter(({ change }) => change === kind).length;
    return count > 0 ? `${counted(count, 'file')} ${kind}` : [];
  });
  const checked = `${counted(files.length, 'evidence record')} checked${scope === 'changed' ? ' (what changed)' : ''}`;
  return [checked, ...(skipped > 0 ? [`${counted(skipped, 'other JSON file')} skipped`] : []), ...tally].join(', ');
}
