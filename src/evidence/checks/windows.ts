import { error, type Fault, warning } from '../fault.js';
import type { BaselineRun, BaselineScorecard, ChaosScorecard } from '../records.js';
import { redacted } from '../secrets.js';
import { secondsBetween, secondsPast, spanOf } from './time.js';

export function checkChaosWindow({ window, generated_at: generated }: ChaosScorecard): Fault[] {
  if (!window) return [];
  const { inject_at: inject, duration_seconds: duration, settle_seconds: settle } = window;
  const faults = checkWritten(window.end, generated);
  const span = secondsBetween(inject, window.end);
  if (span !== duration + settle) {
    const message =
      `The window must end ${duration + settle} s after \`inject_at\` (${duration} s of fault and ${settle} s to settle), ` +
      `but \`end\` is ${spanOf(span)} ${span < 0 ? 'before' : 'after'} it.`;
    faults.push(error('evidence/window-mismatch', '/window/end', message));
  }
  const late = secondsPast(inject, window.start);
  if (late > 0) {
    const message = `The window starts ${spanOf(late)} after \`inject_at\`, so it misses the start of the fault.`;
    faults.push(error('evidence/window-mismatch', '/window/start', message));
  }
  return faults;
}

export function checkBaselineWindow({ window, generated_at: generated }: BaselineScorecard): Fault[] {
  if (!window) return [];
  const faults = checkWritten(window.ended_at, generated);
  const span = secondsBetween(window.started_at, window.ended_at);
  if (span !== window.duration_seconds) {
    const message =
      `\`duration_seconds\` is ${window.duration_seconds}, ` +
      `but \`ended_at\` is ${spanOf(span)} ${span < 0 ? 'before' : 'after'} \`started_at\`.`;
    faults.push(error('evidence/window-mismatch', '/window/duration_seconds', message));
  }
  return faults;
}

function checkWritten(end: string, generated: string): Fault[] {
  const early = secondsPast(generated, end);
  if (early === 0) return [];
  const message = `The scorecard was generated ${spanOf(early)} before the end of the window that it scores.`;
  return [warning('evidence/generated-early', '/generated_at', message)];
}

export function checkBaselineRun(run: BaselineRun): Fault[] {
  const faults: Fault[] = [];
  const summary = `${run.source.job}-summary.json`;
  if (run.summary_file !== summary) {
    const message = `The summary of this Job is ${redacted(summary)}, but this record says ${redacted(run.summary_file)}.`;
    faults.push(error('evidence/summary-mismatch', '/summary_file', message));
  }
  const load = secondsBetween(run.observation.started_at, run.observation.ended_at);
  if (load < 0) {
    const message = `The load ends ${spanOf(load)} before its \`started_at\`.`;
    faults.push(error('evidence/time-order', '/observation/ended_at', message));
  }
  const whole = secondsBetween(run.requested_at, run.cleanup.completed_at);
  if (whole < 0) {
    const message = `The cleanup is completed ${spanOf(whole)} before \`requested_at\`.`;
    faults.push(error('evidence/time-order', '/cleanup/completed_at', message));
  }
  return faults;
}
