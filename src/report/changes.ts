// What a change does to each rule, as a reviewer is told it, in no format yet.
import { clipped, counted, formatNumber, inBackticks, upTo } from '../text/words.js';
import { ruleName } from './describe.js';
import { replayedLines } from './replay-text.js';
import type { ReplayReport, RuleReplay } from './replay.js';
import type { BehaviourExample, CaseChanges, Comparison, RuleChange, RulesReport } from './report.js';

/** In the order of their need for a reviewer. */
const OUTCOMES = [
  'narrower',
  'narrower and wider',
  'narrower, and perhaps wider',
  'wider, and perhaps narrower',
  'removed',
  'effect not known',
  'wider',
  'renamed',
  'changed',
  'added',
  'matches the same events',
  'only cases changed',
] as const;
type Outcome = (typeof OUTCOMES)[number];

const MOST_EXAMPLES = 3;
const MOST_CASES = 20;
const LONGEST_LINE = 4000;
const FIELD_RENAME = /^the contract renames /;

/** A label of rulegate's, and preformatted lines that may hold users' text. */
export interface ChangePart {
  readonly label: string;
  readonly lines: readonly string[];
}

export interface ChangeEntry {
  readonly name: string;
  readonly file: string;
  readonly outcome: Outcome;
  /** In the rule's own syntax. */
  readonly edits: readonly string[];
  readonly parts: readonly ChangePart[];
}

export interface Changes {
  readonly entries: readonly ChangeEntry[];
  /** Sentences that come before the entries, with users' text in backticks. */
  readonly notes: readonly string[];
}

export function changesOf(rules: RulesReport | undefined, replay?: ReplayReport): Changes {
  if (!rules?.comparison) return { entries: [], notes: [] };
  const { comparison } = rules;
  const cases = new Map(comparison.cases.map((each) => [each.rule, each]));
  const replayed = new Map(replay?.rules.map((each) => [each.rule, each]));
  const changed = new Set(comparison.rules.map(({ rule }) => rule));
  const listed = comparison.rules.filter((change) => cases.has(change.rule) || !onlyFollowsContract(change));
  const entries = [
    ...listed.map((change): ChangeEntry => ({
      name: ruleName(rules, change.rule),
      file: change.file,
      outcome: outcomeOf(change),
      edits: change.what.map((edit) => clipped(edit, LONGEST_LINE)),
      parts: partsOf(change, cases.get(change.rule), replayed.get(change.rule)),
    })),
    ...comparison.cases
      .filter(({ rule }) => !changed.has(rule))
      .map((each): ChangeEntry => ({
        name: ruleName(rules, each.rule),
        file: each.file,
        outcome: 'only cases changed',
        edits: [],
        parts: partsOf(undefined, each),
      })),
  ].sort((a, b) => OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome));
  return { entries, notes: [...tally(entries), ...renameNote(comparison, comparison.rules.length - listed.length)] };
}

/** All that is said of a rule under its edits. A part with no lines is left out. */
function partsOf(change: RuleChange | undefined, cases: CaseChanges | undefined, replayed?: RuleReplay): ChangePart[] {
  return [
    { label: 'No longer fires on, for example', lines: exampleLines(change?.behaviour?.lost) },
    { label: 'Now fires on, for example', lines: exampleLines(change?.behaviour?.gained) },
    { label: 'On the recordings', lines: replayed ? replayedLines(replayed) : [] },
    { label: 'Cases', lines: caseLines(cases) },
  ].filter(({ lines }) => lines.length > 0);
}

function outcomeOf({ change, formerly, behaviour }: RuleChange): Outcome {
  if (!behaviour) return formerly === undefined ? change : 'renamed';
  const { lost, gained, proved } = behaviour;
  if (lost.length > 0 && gained.length > 0) return 'narrower and wider';
  if (lost.length > 0) return proved ? 'narrower' : 'narrower, and perhaps wider';
  if (gained.length > 0) return proved ? 'wider' : 'wider, and perhaps narrower';
  return proved ? 'matches the same events' : 'effect not known';
}

function onlyFollowsContract({ what, behaviour }: RuleChange): boolean {
  const rest = what.filter((edit) => !FIELD_RENAME.test(edit));
  return !behaviour && rest.length < what.length && rest.every((edit) => /^revision \d+ → \d+$/.test(edit));
}

function renameNote({ renamedFields }: Comparison, followers: number): string[] {
  if (renamedFields.length === 0) return [];
  const pairs = renamedFields.map(({ from, to }) => `${inBackticks(from)} to ${inBackticks(to)}`);
  const rest = followers > 0 ? ` That is the only change to ${counted(followers, 'rule')}.` : '';
  return [`The contract renames ${pairs.join(', ')}.${rest}`];
}

function tally(entries: readonly ChangeEntry[]): string[] {
  const counts = OUTCOMES.flatMap((outcome) => {
    const count = entries.filter((entry) => entry.outcome === outcome).length;
    return count > 0 ? `${outcome}: ${formatNumber(count)}` : [];
  });
  return entries.length > 1 ? [`In all, ${counts.join('; ')}.`] : [];
}

function caseLines(cases: CaseChanges | undefined): string[] {
  return (['deleted', 'edited', 'added'] as const).flatMap((kind) =>
    upTo(cases?.[kind] ?? [], MOST_CASES, more).map((name) => `${kind}: ${clipped(name, LONGEST_LINE)}`),
  );
}

function exampleLines(examples: readonly BehaviourExample[] = []): string[] {
  const texts = [...new Set(examples.map(exampleText))];
  return upTo(texts, MOST_EXAMPLES, more).map((text) => clipped(text, LONGEST_LINE));
}

/** A timeline's repeats are counted, since it may have thousands. */
function exampleText(example: BehaviourExample): string {
  if (!Array.isArray(example)) return JSON.stringify(example);
  const runs: { event: string; from: string; to: string; count: number }[] = [];
  for (const step of example as Extract<BehaviourExample, readonly unknown[]>) {
    const [event, last] = [JSON.stringify(step.event), runs.at(-1)];
    if (last?.event === event) Object.assign(last, { to: step.at, count: last.count + 1 });
    else runs.push({ event, from: step.at, to: step.at, count: 1 });
  }
  return runs
    .map(({ event, from, to, count }) => {
      return `${counted(count, 'event')} ${from === to ? `at ${from}` : `from ${from} to ${to}`}: ${event}`;
    })
    .join(', then ');
}

function more(omitted: number): string {
  return `… and ${formatNumber(omitted)} more`;
}
