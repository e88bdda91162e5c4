// The gate's replay: the rules that a change touches, over the recordings that the settings name.
import type { Finding } from '../../report/finding.js';
import { creditLines, replayedLines } from '../../report/replay-text.js';
import type { ReplayReport } from '../../report/replay.js';
import type { Compared } from '../../rules/compare/compare.js';
import type { Language } from '../../rules/language.js';
import type { Detection, Occurrences, RuleOutcome } from '../../rules/replay/job.js';
import { acceptedBy } from '../../rules/replay/recorded-cases.js';
import { about, type Rule } from '../../rules/rule.js';
import type { Ruleset } from '../../rules/ruleset.js';
import type { Outcome, Run } from '../../settings/request.js';
import { isAbsent } from '../../settings/settings.js';
import type { Base } from '../../source/base.js';
import { counted, inBackticks, someNames } from '../../text/words.js';
import { passesFilter } from '../assess.js';
import { nothingRead, placesOf, subjectOf } from './findings.js';
import { findRecordings, recordingsOf } from './inputs.js';
import { authorOf, MOST_PLACES, replayPlan, ruleReplay, rulesToReplay } from './run.js';

export async function checkRecordings(
  run: Run,
  language: Language,
  ruleset: Ruleset,
  compared?: Compared,
): Promise<Outcome<ReplayReport>> {
  const { base, filter } = run;
  const { files: all, benign, findings: unfound } = await recordingsOf(run);
  const rules = rulesToReplay(compared ? [...compared.touched] : ruleset.rules, ruleset.rules, compared).filter(
    (pair) => {
      const { id, title, file } = subjectOf(pair);
      return passesFilter(filter, id, title, file.file);
    },
  );
  // With no rule to run, a recording is read only by the change that brings it, which should be the one to fail on it.

  const files = rules.length > 0 || all.some(({ real }) => base?.changed.has(real)) ? all : [];

  const unaccepted = new BenignDetections(benign);
  const { findings, outcome, report } = await replayPlan(run, {
    language,
    rules,
    files,
    benign,
    compared: compared !== undefined,
    onDetection: benign.size > 0 ? (detection) => unaccepted.add(detection) : undefined,
  });

  const added = new Set(compared?.changes.filter(({ change }) => change === 'added').map(({ rule }) => rule));
  /** A rule whose version in the base does not load may have made the same detections there. */
  const isCompared = (rule: Rule): boolean =>
    compared !== undefined && (compared.formerly.has(rule) || added.has(rule.id));
  return {
    report,
    findings: [
      ...unfound,
      ...findings,
      ...(outcome.events > 0
        ? nothingRead(
            outcome.recordings.filter(({ name }) => benign.has(name)),
            'benign recording',
          )
        : []),
      ...[...unaccepted.byRule].map(([rule, found]) => benignFinding(rule, found, isCompared(rule) ? base : undefined)),
      ...(compared ? outcome.rules.flatMap(changeFinding) : []),
      ...(base ? await editedRecordings(run, base) : []),
    ],
  };
}

/** The gained detections on benign recordings that no case accepts. */
class BenignDetections {
  readonly byRule = new Map<Rule, Occurrences>();
  readonly #accepts = new Map<Rule, ReturnType<typeof acceptedBy>>();

  constructor(private readonly recordings: ReadonlySet<string>) {}

  add({ of: { rule }, change, place, event }: Detection): void {
    if (!rule || change !== 'gained' || !this.recordings.has(place.file)) return;
    const accepts = this.#accepts.get(rule) ?? acceptedBy(rule);
    this.#accepts.set(rule, accepts);
    if (accepts(event())) return;
    const found = this.byRule.get(rule) ?? { count: 0, places: [] };
    this.byRule.set(rule, found);
    if ((found.count += 1) <= MOST_PLACES) found.places.push(place);
  }
}

function benignFinding(rule: Rule, found: Occurrences, base?: Base): Finding {
  const times = found.count === 1 ? 'once' : counted(found.count, 'time');
  const message = base
    ? `This change makes the rule fire ${times} on benign recordings, where it did not.`
    : `The rule fires ${times} on benign recordings.`;
  const flag = base ? ` --base ${base.name ?? base.commit.slice(0, 12)}` : '';
  const cure = `Narrow the rule. If it is right to fire, add the \`match\` cases from ${inBackticks(`rulegate replay${flag} --suggest`)}.`;
  return {
    level: base ? 'error' : 'warning',
    code: 'replay/benign',
    message,
    detail: [`at ${placesOf(found)}`, cure, ...creditLines(authorOf(rule))],
    ...about(rule),
  };
}

function changeFinding(outcome: RuleOutcome): Finding[] {
  const { of, gained, lost } = outcome;
  if (gained.count + lost.count === 0) return [];
  const rule = subjectOf(of);
  const [counts, ...detail] = replayedLines(ruleReplay(outcome, true));
  const message = `With this change: ${counts}.`;
  // The lines of a version that the head lacks are not the head's.
  const place = of.rule ? about(rule) : { file: rule.file.file, rule: rule.id, ruleTitle: rule.title };
  return [{ level: 'notice', code: 'replay/changed', message, detail, ...place }];
}

/** Taking the event out of a recording, or hiding its field, would pass the gate as well as a change of settings. */
async function editedRecordings({ tree, settings, baseSettings = settings }: Run, base: Base): Promise<Finding[]> {
  const changedIn = async (paths: readonly string[]): Promise<string[]> =>
    (await findRecordings(base.tree, paths)).files.filter(({ real }) => base.changed.has(real)).map(({ path }) => path);
  const { events, benign } = baseSettings.recordings;
  const edited = new Set([
    ...(await changedIn(benign)),
    ...(await changedIn(events)).filter((path) => isAbsent(tree, path)),
    ...(benign.length > 0 ? await changedIn(baseSettings.pipelines) : []),
  ]);
  if (edited.size === 0) return [];
  const message = `This change edits or removes what its rules are replayed on: ${someNames([...edited], 10)}. Check that this is meant.`;
  return [{ level: 'warning', code: 'change/settings-loosened', message }];
}
