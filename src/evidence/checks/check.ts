import { counted } from '../../text/words.js';
import { error, type Fault } from '../fault.js';
import { PROFILE } from '../profile.js';
import type { ScorecardCheck } from '../records.js';
import { redacted } from '../secrets.js';

const TOLERANCE = 1e-9;
const FEWEST_RANGE_SAMPLES = 3;

function holds(observed: number, { operator, threshold }: ScorecardCheck): boolean {
  if (operator === '<') return observed < threshold;
  if (operator === '<=') return observed <= threshold;
  if (operator === '>') return observed > threshold;
  return operator === '>=' ? observed >= threshold : Math.abs(observed - threshold) <= TOLERANCE;
}

/** Adds what contradicts itself in one check of a scorecard. */
export function checkState(check: ScorecardCheck, index: number, faults: Fault[]): void {
  const { observed, verdict, evidence_error: code, sample_count: samples } = check;
  const add = (name: Fault['code'], field: keyof ScorecardCheck, says: string): void => {
    faults.push(error(name, `/checks/${index}/${field}`, `The check ${redacted(check.id)} ${says}.`));
  };
  const passes = verdict === 'pass';

  if (observed !== null && holds(observed, check) !== passes) {
    const comparison = `\`${observed} ${check.operator} ${check.threshold}\``;
    add('evidence/check-verdict-mismatch', 'verdict', `says \`${verdict}\`, but ${comparison} is ${!passes}`);
  }
  if (observed === null && passes && !isMetadata(check)) {
    add('evidence/pass-without-value', 'observed', 'passes with nothing observed, which only a metadata check may do');
  }
  if (code !== null && (passes || observed !== null)) {
    const clash = passes ? 'passes' : 'has a measured value';
    const says = `${clash}, so its \`evidence_error\` must be null, not ${redacted(code)}`;
    add('evidence/error-code-mismatch', 'evidence_error', says);
  } else if (!code && !passes && observed === null) {
    const says = 'fails with nothing observed, so its `evidence_error` must say why';
    add('evidence/error-code-mismatch', 'evidence_error', says);
  }
  const needed = samplesNeeded(check);
  if (needed !== undefined) {
    add('evidence/sample-count-mismatch', 'sample_count', `counts ${counted(samples, 'sample')}, but ${needed}`);
  }
}

function isMetadata({ id, unit }: ScorecardCheck): boolean {
  return unit === PROFILE.metadataCheck.unit && !Object.hasOwn(PROFILE.telemetry, id);
}

/** Nothing when the count fits. */
function samplesNeeded({ observed, query_kind: kind, sample_count: samples }: ScorecardCheck): string | undefined {
  if (observed === null) return samples === 0 ? undefined : 'a check that observed nothing has 0';
  if (kind === 'instant') return samples === 1 ? undefined : 'an instant query gives exactly 1';
  return samples >= FEWEST_RANGE_SAMPLES ? undefined : `a range query needs at least ${FEWEST_RANGE_SAMPLES}`;
}
