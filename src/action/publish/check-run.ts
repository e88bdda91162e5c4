import { randomUUID } from 'node:crypto';
import { headlineOf } from '../../report/describe.js';
import type { Finding } from '../../report/finding.js';
import type { Report } from '../../report/report.js';
import { shownFindings } from '../../report/shown.js';
import { counted, formatNumber } from '../../text/words.js';
import { annotationOf, fitted, hasFile, MOST_NAME_BYTES } from './annotation.js';
import { type Access, ChecksApi, describeFault, type Output, statusOf } from './checks-api.js';
import { summaryOf } from './summary.js';

const BATCH = 50;
const MOST_ANNOTATIONS = 1000;
const MOST_SUMMARY_BYTES = 65_535;

export interface Target extends Access {
  readonly head: string;
  readonly name: string;
  readonly runUrl?: string;
}

export interface CheckRunResult {
  /** The findings that did not become annotations of the check run. */
  readonly undelivered: readonly Finding[];
  /** What went wrong, in words. */
  readonly fault?: string;
}

/**
 * Makes one check run. It is concluded from the first request on, and each request's summary is true by itself, so a
 * job that is killed or cut off half-way leaves nothing spinning or misleading.
 */
export async function sendCheckRun(report: Report, notes: readonly string[], target: Target): Promise<CheckRunResult> {
  const findings = shownFindings(report);
  const located = findings.filter(hasFile);
  const total = Math.min(located.length, MOST_ANNOTATIONS);
  const api = new ChecksApi(target);
  const outputOf = (from: number, to: number): Output => ({
    title: fitted(headlineOf(report), MOST_NAME_BYTES),
    summary: summaryOf(report, MOST_SUMMARY_BYTES, [...notes, ...leftOut(located.length, to)], target.runUrl),
    annotations: located.slice(from, to).map(annotationOf),
  });
  const create = (count: number): Promise<number> =>
    api.create({
      name: fitted(target.name, MOST_NAME_BYTES),
      head_sha: target.head,
      external_id: randomUUID(),
      conclusion: report.verdict === 'pass' ? 'success' : 'failure',
      output: outputOf(0, count),
    });

  let id: number | undefined;
  let sent = 0;
  let fault: string | undefined;
  try {
    id = await create(Math.min(BATCH, total));
    sent = Math.min(BATCH, total);
    while (sent < total) {
      const next = Math.min(sent + BATCH, total);
      await api.append(id, outputOf(sent, next), next);
      sent = next;
    }
  } catch (error) {
    // A 422 does not say which annotation was refused, but the verdict and the summary can go without any.
    if (id === undefined && total > 0 && statusOf(error) === 422) id = await create(0).catch(() => undefined);
    const outcome = id === undefined ? 'No check run was made' : 'The check run lacks some annotations';
    fault = `${outcome}: ${describeFault(error)} The log and the job summary have the findings, and the verdict stands.`;
  }
  const delivered = new Set<Finding>(located.slice(0, sent));
  return { undelivered: findings.filter((finding) => !delivered.has(finding)), fault };
}

function leftOut(all: number, annotated: number): string[] {
  if (annotated >= all) return [];
  const limit = annotated === MOST_ANNOTATIONS ? `, which stop at ${formatNumber(MOST_ANNOTATIONS)}` : '';
  return [`${counted(all - annotated, 'finding')} left out of the annotations${limit}.`];
}
