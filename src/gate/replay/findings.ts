// What a replay could not read or decide. These findings give places and counts, and never an event's values.
import type { Code, Finding } from '../../report/finding.js';
import { recordingPlacesText } from '../../report/replay-text.js';
import {
  LONGEST_RECORD,
  type Occurrences,
  type RecordingOutcome,
  type ReplayedRule,
  type RuleOutcome,
} from '../../rules/replay/job.js';
import { about, type Rule } from '../../rules/rule.js';
import { placeAt } from '../../rules/term.js';
import { isUnder } from '../../source/tree.js';
import { cite } from '../../text/detail.js';
import { counted, formatNumber, inBackticks, visible } from '../../text/words.js';

const MOST_RULES_NAMED = 10;

const FAULTS: Readonly<Record<NonNullable<RecordingOutcome['fault']>, string>> = {
  'lfs-pointer':
    'is a Git LFS pointer, and not the recording. Run `git lfs pull`, or in a workflow `actions/checkout` with `lfs: true` and then rulegate as a step.',
  'cut-gzip': 'is a gzip file that is cut short, so its last events are missing. Copy or export it again.',
  'damaged-gzip': 'is a damaged gzip file, so it was not read to its end. Copy or export it again.',
  binary: 'is not JSON text. Unpack an archive, and convert an `.evtx` file with `evtx_dump -o jsonl`.',
};

/** The head's version, unless the change took that away. */
export function subjectOf({ rule, old }: ReplayedRule): Rule {
  return (rule ?? old) as Rule;
}

export function placesOf({ places, count }: Occurrences): string {
  return recordingPlacesText(places, count);
}

export function recordingFindings(recording: RecordingOutcome, isSigma: boolean): Finding[] {
  const { name, fault, unknown, dropped, disordered, unparsed, tooLong } = recording;
  const called = name === '-' ? 'Standard input' : inBackticks(name);
  const file = name !== '-' && isUnder(name, '') ? name : undefined;
  const tally = (
    found: Occurrences,
    code: Code,
    noun: string,
    rest: string,
    level: Finding['level'] = 'warning',
  ): Finding[] =>
    found.count === 0
      ? []
      : [
          {
            level,
            code,
            message: `${called} has ${counted(found.count, noun)} ${rest}`,
            detail: [`at ${placesOf(found)}`],
            file,
            line: file ? found.places[0]?.line : undefined,
          },
        ];
  const cure = isSigma
    ? 'Give the log source with `--logsource` or the setting `recordings.logsource`. Rows from Sentinel cannot be read.'
    : "Seagull's rules take ClickHouse's rows and protobuf's JSON.";
  const findings: Finding[] = [
    ...(fault
      ? [{ level: 'error', code: 'replay/unreadable', message: `${called} ${FAULTS[fault]}`, file } as const]
      : []),
    ...tally(
      tooLong,
      'limit/replay',
      'record',
      `of more than ${LONGEST_RECORD / 2 ** 20} MiB, which no rule saw. Export one event a line.`,
      'error',
    ),
    ...tally(unknown, 'replay/unknown-shape', 'event', `of no known shape, which no rule saw. ${cure}`),
    ...tally(
      dropped,
      'replay/dropped',
      'event',
      'that the engine would drop, for an unknown class, a missing field or a value past its limit.',
    ),
    ...tally(
      disordered,
      'replay/out-of-order',
      'event',
      'out of the order of arrival, so counts and sequences may not fire as in production. Export the oldest first, with `ORDER BY log_partition, log_offset`.',
    ),
    ...tally(unparsed, 'replay/unparsed', 'line', 'that cannot be read as JSON.'),
  ];
  if (findings.length > 0 || recording.events > 0) return findings;
  return [{ level: 'warning', code: 'replay/no-events', message: `${called} is empty.`, file }];
}

/** `noun` says which recordings they are. */
export function nothingRead(recordings: readonly RecordingOutcome[], noun: string): Finding[] {
  if (recordings.length === 0 || recordings.some(({ events, fault }) => events > 0 || fault)) return [];
  const message = `No event could be read from the ${noun}${recordings.length > 1 ? 's' : ''}, so nothing is proved.`;
  return [{ level: 'error', code: 'replay/no-events', message }];
}

export function ruleFindings({ of, undecided, untimed, overflow }: RuleOutcome): Finding[] {
  const place = about(subjectOf(of));
  const findings: Finding[] = [];
  if (undecided.count > 0) {
    const message = `The rule has no answer for ${counted(undecided.count, 'recorded event')}, since a condition ${undecided.why ?? 'cannot be decided'}.`;
    const at = undecided.term && undecided.term.file === of.rule?.file ? placeAt(undecided.term) : {};
    findings.push({
      level: 'warning',
      code: 'replay/undecided',
      message,
      detail: [`at ${placesOf(undecided)}`],
      ...place,
      ...at,
    });
  }
  if (untimed.count > 0) {
    const message = `The rule's window missed ${counted(untimed.count, 'matching event')} with no time that can be read.`;
    findings.push({ level: 'warning', code: 'replay/no-time', message, detail: [`at ${placesOf(untimed)}`], ...place });
  }
  if (overflow) {
    const message = `The rule's windows outgrew their memory at ${recordingPlacesText([overflow], 1)}, so its counts are incomplete. Replay a shorter span of time, or narrow the rule.`;
    findings.push({ level: 'error', code: 'limit/replay', message, ...place });
  }
  return findings;
}

export function notReached(outcomes: readonly RuleOutcome[]): Finding[] {
  const rules = outcomes.flatMap(({ of, reached }) => (reached === 0 && of.rule) || []);
  const [first] = rules;
  if (!first) return [];
  const finding = { level: 'warning', code: 'replay/not-reached' } as const;
  if (rules.length === 1)
    return [
      {
        ...finding,
        message: 'No recorded event is of the kind that this rule runs on, so the replay says nothing of it.',
        ...about(first),
      },
    ];
  const named = rules
    .slice(0, MOST_RULES_NAMED)
    .map((rule) => [cite({ file: rule.file, at: rule.at.id }), `  ${visible(rule.title ?? rule.id)}`]);
  const rest = rules.length - named.length;
  const more = rest > 0 ? [`… and ${formatNumber(rest)} more. In the JSON report, they have \`reached: 0\`.`] : [];
  const message = `No recorded event reached ${counted(rules.length, 'rule')}, so the replay says nothing of them.`;
  return [{ ...finding, message, detail: [...named, ...more] }];
}
