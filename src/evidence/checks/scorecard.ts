import { choiceOf } from '../../json-schema/message-style.js';
import { didYouMean } from '../../text/nearest.js';
import { listed, inBackticks } from '../../text/words.js';
import { error, type Fault, warning } from '../fault.js';
import { PROFILE } from '../profile.js';
import type { Bound, ScorecardCheck, Scorecard } from '../records.js';
import { redacted } from '../secrets.js';
import { checkState } from './check.js';

/** The checks that one kind of scorecard has. */
interface Table {
  readonly name: string;
  readonly invocation: string;
  readonly telemetry: readonly string[];
  readonly bounds: ReadonlyMap<string, Bound | undefined>;
}

const IDENTITY = PROFILE.identityCheck;
const BOUND_FIELDS = ['operator', 'threshold', 'unit', 'query_kind'] as const;
const TELEMETRY: Readonly<Record<string, Bound>> = PROFILE.telemetry;
const TABLES = new Map(
  Object.entries(PROFILE.cards).map(([name, card]): [string, Table] => {
    const ids = [...card.telemetry, IDENTITY, card.invocation];
    return [name, { name, ...card, bounds: new Map(ids.map((id) => [id, TELEMETRY[id] ?? PROFILE.metadataCheck])) }];
  }),
);

/** What both kinds of scorecard must keep to. `name` is the experiment, or `baseline`. */
export function checkScorecard(card: Scorecard, name: string): Fault[] {
  const table = TABLES.get(name);
  if (!table) throw new Error(`the evidence profile has no checks for ${name}`);
  const faults: Fault[] = [];
  const indexes = new Map<string, number>();
  card.checks.forEach((check, index) => {
    const first = indexes.get(check.id);
    if (first === undefined) indexes.set(check.id, index);
    else {
      const message = `The check ${redacted(check.id)} is already listed, as \`checks[${first}]\`.`;
      faults.push(error('evidence/duplicate-id', `/checks/${index}/id`, message));
    }
    checkState(check, index, faults);
    compareWithTable(check, index, table, faults);
  });
  checkVerdict(card, faults);
  checkIdentity(card, indexes.get(IDENTITY) ?? -1, faults);
  checkInvocation(card, table, faults);

  const missing = (card.window ? [...table.telemetry, IDENTITY] : [IDENTITY]).filter((id) => !indexes.has(id));
  if (missing.length > 0) {
    const message = `A ${inBackticks(name)} scorecard must check ${listed(missing.map(inBackticks))}, but this one does not.`;
    faults.push(error('evidence/missing-check', '/checks', message));
  }
  return faults;
}

function checkVerdict({ verdict, checks }: Scorecard, faults: Fault[]): void {
  const failed = checks.filter((check) => check.verdict === 'fail').map(({ id }) => id);
  if ((verdict === 'pass') === (failed.length === 0)) return;
  const fact = failed.length === 0 ? 'every check passes' : `${choiceOf(failed.map(redacted), 'and')} failed`;
  faults.push(error('evidence/verdict-mismatch', '/verdict', `The verdict is \`${verdict}\`, but ${fact}.`));
}

function checkIdentity({ release, checks }: Scorecard, index: number, faults: Fault[]): void {
  const verdict = checks[index]?.verdict;
  const lacking = (['revision', 'image_digest', 'run_id'] as const).filter((field) => !release[field]?.trim());
  if (verdict === 'fail' && lacking.length === 0) {
    const message = `The check ${inBackticks(IDENTITY)} fails, but \`release\` is complete.`;
    faults.push(error('evidence/identity-mismatch', `/checks/${index}/verdict`, message));
  }
  for (const field of verdict === 'pass' ? lacking : []) {
    const message = `The check ${inBackticks(IDENTITY)} passes, but \`release.${field}\` is ${release[field] ? 'blank' : 'null'}.`;
    faults.push(error('evidence/identity-mismatch', `/release/${field}`, message));
  }
}

function checkInvocation({ window, checks }: Scorecard, { invocation }: Table, faults: Fault[]): void {
  const invoked = checks.filter(({ id }) => id === invocation);
  if (window ? invoked.length === 0 : invoked.some(({ verdict }) => verdict === 'fail')) return;
  const message = window
    ? `The check ${inBackticks(invocation)} is written only when nothing could be scored, so \`window\` must be null.`
    : `\`window\` is null, but no failed ${inBackticks(invocation)} check says why nothing was scored.`;
  faults.push(error('evidence/window-mismatch', '/window', message));
}

function compareWithTable(check: ScorecardCheck, index: number, { name, bounds }: Table, faults: Fault[]): void {
  const usual = bounds.get(check.id);
  if (!usual) {
    const message = `A ${inBackticks(name)} scorecard usually has no check ${redacted(check.id)}.${didYouMean(check.id, bounds.keys())}`;
    faults.push(warning('evidence/unusual-check', `/checks/${index}/id`, message));
    return;
  }
  for (const field of BOUND_FIELDS) {
    if (check[field] === usual[field]) continue;
    const message = `The check ${inBackticks(check.id)} usually has the \`${field}\` \`${usual[field]}\`, not ${redacted(String(check[field]))}.`;
    faults.push(warning('evidence/unusual-check', `/checks/${index}/${field}`, message));
  }
}
