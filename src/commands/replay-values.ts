// The only two outputs of a replay that show what events hold: `--detections` and `--suggest`.
import { subjectOf } from '../gate/replay/findings.js';
import { authorOf } from '../gate/replay/run.js';
import type { Finding } from '../report/finding.js';
import { jsonText } from '../report/json.js';
import { recordingPlaceText } from '../report/replay-text.js';
import type { Event } from '../rules/field.js';
import type { Language } from '../rules/language.js';
import { uniqueNames } from '../rules/mutate/names.js';
import type { Detection, RecordPlace } from '../rules/replay/job.js';
import { acceptedBy, valuesRead, witnessOf } from '../rules/replay/recorded-cases.js';
import { about, type Rule } from '../rules/rule.js';

export function detectionLine({ of, change, place, event, time }: Detection, compared: boolean): string {
  const rule = change === 'lost' ? (of.old as Rule) : subjectOf(of);
  const nanoseconds = time();
  const line = {
    rule: subjectOf(of).id,
    title: rule.title,
    author: authorOf(rule),
    severity: rule.severity,
    change: compared ? change : undefined,
    ...place,
    time: nanoseconds === undefined ? undefined : new Date(Number(nanoseconds / 1_000_000n)),
    event: valuesRead(rule, event()),
  };
  return jsonText(line, 0);
}

interface Sample {
  readonly event: Event;
  readonly place: RecordPlace;
}

interface Samples extends Partial<Record<'gained' | 'lost', Sample>> {
  readonly old?: Rule;
  readonly accepts: (event: Event) => boolean;
}

/** For each rule, one lost detection, and one gained that no case has yet. One on a benign recording is preferred. */
export class Suggestions {
  readonly #byRule = new Map<Rule, Samples>();

  constructor(
    private readonly language: Language,
    private readonly benign: ReadonlySet<string>,
  ) {}

  add({ of: { rule, old }, change, place, event }: Detection): void {
    if (!rule || change === 'kept') return;
    const samples = this.#byRule.get(rule) ?? { old, accepts: acceptedBy(rule) };
    this.#byRule.set(rule, samples);
    const known = samples[change];
    if (known && (this.benign.has(known.place.file) || !this.benign.has(place.file))) return;
    const sample = { event: event(), place };
    if (change === 'lost' || !samples.accepts(sample.event)) samples[change] = sample;
  }

  findings(compared: boolean): Finding[] {
    return [...this.#byRule].flatMap(([rule, samples]) => {
      const nameOnce = uniqueNames(rule, this.language);
      return (['gained', 'lost'] as const).flatMap((change): Finding[] => {
        const sample = samples[change];
        if (!sample) return [];
        const { event, place } = sample;
        const witness = witnessOf(event, change === 'gained', rule, samples.old, this.language);
        const verb = change === 'lost' ? 'no longer fires' : compared ? 'now fires' : 'fires';
        const name = nameOnce(`recorded in ${recordingPlaceText({ ...place, file: place.file.replace(/.*\//s, '') })}`);
        const obstacle = this.language.timelines
          ? 'No short timeline was found that shows it.'
          : 'Only a timeline can show it, which needs the setting `timelines: true`.';
        const message = `The rule ${verb} at ${recordingPlaceText(place)}.${witness ? '' : ` ${obstacle}`}`;
        const suggestion = witness && `${this.language.wording.caseLines({ name, witness }, rule).join('\n')}\n`;
        return [{ level: 'notice', code: 'replay/suggested', message, ...about(rule), suggestion }];
      });
    });
  }
}
