import { inBackticks } from '../../text/words.js';
import { error, type Fault, warning } from '../fault.js';
import { CARD_PATHS, PROFILE } from '../profile.js';
import type { Examined } from '../examine.js';
import type { CardFacts, RunMetadata } from '../records.js';
import { redacted } from '../secrets.js';
import { UNAVAILABLE } from './metadata.js';
import { secondsPast, spanOf } from './time.js';

/** A record that is compared with others. The checks add to its faults. */
type BundleMember = Examined & { readonly schema?: string };

interface Card {
  readonly card: CardFacts;
  readonly faults: Fault[];
}

const SHORTEST_REVISION = 7;

/** Compares a run's metadata with its scorecards. `present` holds the indexed files that exist, by indexed path. */
export function checkBundle(run: RunMetadata, faults: Fault[], present: ReadonlyMap<string, BundleMember>): void {
  const cards: Card[] = [];
  for (const [path, experiment] of CARD_PATHS) {
    const index = run.evidence.files.indexOf(path);
    const member = present.get(path);
    const card = member && cardOf(member, experiment);
    if (card) cards.push(card);
    if (index >= 0 && !member && run.status === 'pass') {
      const message = `The run passed, but its scorecard ${inBackticks(path)} is not here to show it.`;
      faults.push(warning('evidence/missing-scorecard', `/evidence/files/${index}`, message));
    }
  }
  checkWorkflow(cards);
  for (const card of cards) compareRelease(run, card);

  const failed = cards.filter(({ card }) => card.verdict === 'fail').map(({ card }) => inBackticks(card.experiment));
  if (run.status === 'pass' && failed.length > 0) {
    const message = `The status is \`pass\`, but the verdict is \`fail\` for ${failed.join(' and ')}.`;
    faults.push(error('evidence/status-mismatch', '/status', message));
  }
}

function cardOf({ format, schema, facts, faults }: BundleMember, experiment: string): Card | undefined {
  const indexed = `The run indexes this file as its ${inBackticks(experiment)} scorecard`;
  if (format !== undefined && format !== 'chaos-scorecard' && format !== 'unknown') {
    faults.push(error('evidence/wrong-scorecard', '/schema_version', `${indexed}, but its format is \`${format}\`.`));
  }
  // Only a file that a team's schema claims can stand under a scorecard's name and have no format.
  if (format === undefined && schema !== undefined && faults.every(({ level }) => level !== 'error')) {
    faults.push(error('evidence/wrong-scorecard', '/schema_version', `${indexed}, but it is no chaos scorecard.`));
  }
  if (!facts?.card || format !== 'chaos-scorecard') return undefined;
  if (facts.card.experiment === experiment) return { card: facts.card, faults };
  const message = `${indexed}, but it scores ${inBackticks(facts.card.experiment)}.`;
  faults.push(error('evidence/wrong-scorecard', '/experiment', message));
  return undefined;
}

/** The workflow that most cards name is taken as the run's; on a tie, that of the earliest card. */
function checkWorkflow(cards: readonly Card[]): void {
  const ids = cards.map(({ card }) => card.release.run_id);
  if (ids.every((id) => id === ids[0])) return;
  const votes = ids.map((id) => ids.filter((other) => other !== null && other === id).length);
  const winner = cards[votes.indexOf(Math.max(...votes))]?.card;
  for (const { card, faults } of cards) {
    const [own, theirs] = [card.release.run_id, winner?.release.run_id];
    if (!winner || !own || !theirs || own === theirs) continue;
    const message =
      `This scorecard comes from the workflow ${redacted(own)}, ` +
      `but that of ${inBackticks(winner.experiment)} in the same run comes from ${redacted(theirs)}.`;
    faults.push(error('evidence/release-mismatch', '/release/run_id', message));
  }
}

function compareRelease(run: RunMetadata, { card, faults }: Card): void {
  const { release, generated_at: generated } = card;
  const compare = (field: keyof typeof release, other: 'repository_revision' | 'release_image_digest'): void => {
    const own = release[field];
    const theirs = run[other];
    if (own === null || own === UNAVAILABLE || theirs === UNAVAILABLE || agree(own, theirs)) return;
    const message = `This scorecard tested ${redacted(own)}, but the \`${other}\` of its run is ${redacted(theirs)}.`;
    faults.push(error('evidence/release-mismatch', `/release/${field}`, message));
  };
  compare('revision', 'repository_revision');
  compare('image_digest', 'release_image_digest');
  const late = secondsPast(run.collected_at, generated);
  if (late > 0) {
    const message = `The scorecard was generated ${spanOf(late)} after the \`collected_at\` of its run.`;
    faults.push(warning('evidence/generated-late', '/generated_at', message));
  }
}

/** A revision may be abbreviated. Digests all have one length, so they agree only when equal. */
function agree(a: string, b: string): boolean {
  return a === b || (Math.min(a.length, b.length) >= SHORTEST_REVISION && (a.startsWith(b) || b.startsWith(a)));
}

/** Checks the load summary that a baseline run names. */
export function checkSummary({ facts, faults }: BundleMember): void {
  const mode = facts?.trafficMode;
  if (mode === undefined || mode === PROFILE.baselineTrafficMode) return;
  const message = `A baseline run names this summary, so its traffic must be \`${PROFILE.baselineTrafficMode}\`, not ${redacted(mode)}.`;
  faults.push(error('evidence/summary-mismatch', '/traffic_mode', message));
}

export function checkFolderName({ run_id: id }: RunMetadata, folder: string): Fault[] {
  if (folder === id) return [];
  const message = `The run is ${redacted(id)}, but its folder is named ${redacted(folder)}.`;
  return [warning('evidence/folder-mismatch', '/run_id', message)];
}

export function duplicateRun({ run_id: id }: RunMetadata, otherFile: string): Fault {
  const message = `The run id ${redacted(id)} is also that of ${redacted(otherFile)}.`;
  return warning('evidence/duplicate-run', '/run_id', message);
}
