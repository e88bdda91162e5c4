import { answerOf } from '../decide.js';
import type { Rule } from '../rule.js';
import type { Occurrences, RecordingOutcome, RecordPlace, ReplayJob, ReplayOutcome, RuleOutcome } from './job.js';

const none = (): Occurrences => ({ count: 0, places: [] });

/** Runs rules over recordings. So far it reads lines of JSON, and runs plain rules. */
export async function replay({
  recordings,
  rules,
  reader,
  places = 5,
  onDetection,
}: ReplayJob): Promise<ReplayOutcome> {
  const note = (found: Occurrences, place: RecordPlace): void => {
    if ((found.count += 1) <= places) found.places.push(place);
  };
  const outcomes = rules.map((of): RuleOutcome => ({
    of,
    reached: 0,
    detections: none(),
    gained: none(),
    lost: none(),
    undecided: none(),
    untimed: none(),
  }));
  const read: RecordingOutcome[] = [];
  for (const { name, open } of recordings) {
    const recording = { name, events: 0, unknown: none(), dropped: none(), unparsed: none(), tooLong: none() };
    read.push(recording);
    const chunks: Buffer[] = [];
    for await (const chunk of open()) chunks.push(Buffer.from(chunk));
    for (const [index, line] of Buffer.concat(chunks).toString().split('\n').entries()) {
      if (line.trim() === '') continue;
      const place = { file: name, line: index + 1, record: index + 1 };
      let record: unknown;
      try {
        record = JSON.parse(line);
      } catch {
        note(recording.unparsed, place);
        continue;
      }
      const found = reader.read(record, name);
      if (typeof found === 'string') {
        note(recording[found], place);
        continue;
      }
      recording.events += 1;
      const { event, feed, timeOf } = found;
      const reaches = (rule?: Rule): rule is Rule => rule?.kind === 'plain' && feed.reaches(rule);
      const fires = (rule?: Rule): boolean =>
        reaches(rule) && rule.stages.some(({ term }) => answerOf(term, feed.viewFor(rule)?.(event) ?? event));
      for (const outcome of outcomes) {
        const { of } = outcome;
        if (reaches(of.rule ?? of.old)) outcome.reached += 1;
        const [now, before] = [fires(of.rule), fires(of.old)];
        if (!now && !before) continue;
        const change = now ? (before ? 'kept' : 'gained') : 'lost';
        if (now) note(outcome.detections, place);
        if (change !== 'kept') {
          note(outcome[change], place);
          outcome[change].event ??= event;
        }
        onDetection?.({ of, change, place, event: () => event, time: () => timeOf(event) });
      }
    }
  }
  return { events: read.reduce((sum, { events }) => sum + events, 0), recordings: read, rules: outcomes };
}
