// A replay's results in words.
import { counted, formatNumber, visible } from '../text/words.js';
import type { Listing } from './listing.js';
import type { RecordingPlace, RuleReplay, ReplayReport } from './replay.js';

/** A record is numbered where several share a line. */
export function recordingPlaceText({ file, line, record }: RecordingPlace): string {
  return `${file === '-' ? 'standard input' : visible(file)}:${line}${record > line ? ` (record ${record})` : ''}`;
}

/** `of` is how many places there are in all. */
export function recordingPlacesText(places: readonly RecordingPlace[], of: number): string {
  const texts = places.map((place, index) => {
    const text = recordingPlaceText(place);
    return place.file === places[index - 1]?.file ? text.slice(text.lastIndexOf(':')) : text;
  });
  return [...texts, ...(of > places.length && places.length > 0 ? ['…'] : [])].join(', ');
}

/** What the recordings say of one rule. */
export function replayedText({ reached, detections, gained, lost = 0 }: RuleReplay): string {
  if (reached === 0 && lost === 0) return 'no recorded event reaches it';
  const among = `in ${counted(reached, 'recorded event')}`;
  if (gained === undefined) return `${counted(detections, 'detection')} ${among}`;
  return `${counted(gained, 'detection')} gained and ${formatNumber(lost)} lost ${among}`;
}

function changePlaces({ gained, lost, firstGained = [], firstLost = [] }: RuleReplay): string[] {
  return [
    ...(gained ? [`gained at ${recordingPlacesText(firstGained, gained)}`] : []),
    ...(lost ? [`lost at ${recordingPlacesText(firstLost, lost)}`] : []),
  ];
}

/** What a change does to a rule's detections: the counts, the places, and whose rule made them. */
export function replayedLines(rule: RuleReplay): string[] {
  const places = changePlaces(rule);
  return [replayedText(rule), ...places, ...(places.length > 0 ? creditLines(rule.author) : [])];
}

export function creditLines(author: string | undefined): string[] {
  return author ? [`The rule is by ${visible(author)}.`] : [];
}

export function replayTotals({ events, recordings, rules }: ReplayReport): string {
  if (rules.length === 0 && events === 0) return 'no rule was replayed';
  const sum = (key: 'detections' | 'gained' | 'lost'): number =>
    rules.reduce((total, rule) => total + (rule[key] ?? 0), 0);
  const firing = rules.filter(({ detections }) => detections > 0).length;
  const found = rules.some(({ gained }) => gained !== undefined)
    ? `${counted(sum('gained'), 'detection')} gained and ${formatNumber(sum('lost'))} lost`
    : firing === 0
      ? 'no detection'
      : `${counted(sum('detections'), 'detection')} from ${counted(firing, 'rule')}`;
  return `${counted(events, 'event')} of ${counted(recordings, 'recording')} replayed through ${counted(rules.length, 'rule')}, ${found}`;
}

/** A public Sigma rule may be used only if its matches name its author. */
export function creditedName({ rule, title = rule, author }: RuleReplay): string {
  return author ? `${title}, by ${author}` : title;
}

export function replayListings({ rules }: ReplayReport): Listing[] {
  const weight = ({ detections, gained, lost = 0 }: RuleReplay): number => (gained ?? detections) + lost;
  const where = (rule: RuleReplay): string =>
    rule.gained === undefined ? recordingPlacesText(rule.first, rule.detections) : changePlaces(rule).join('; ');
  const compared = rules.some(({ gained }) => gained !== undefined);
  const columns = [{ title: 'Result' }, { title: 'Rule' }];
  return [
    {
      title: compared ? 'Rules that gain or lose detections' : 'Rules with detections',
      columns: [...columns, { title: 'First', name: true }],
      rows: rules
        .filter(weight)
        .sort((a, b) => weight(b) - weight(a))
        .map((rule) => [replayedText(rule), creditedName(rule), where(rule)]),
    },
    {
      title: compared ? 'Rules whose detections stay the same' : 'Rules with no detection',
      columns,
      rows: rules
        .filter((rule) => rule.reached > 0 && weight(rule) === 0)
        .map((rule) => [replayedText({ ...rule, gained: undefined }), creditedName(rule)]),
      minor: true,
    },
  ];
}
