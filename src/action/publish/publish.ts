import fs from 'node:fs';
import path from 'node:path';
import { setOutput } from '@actions/core';
import { renderJson } from '../../report/json.js';
import { renderPretty } from '../../report/pretty.js';
import type { Report } from '../../report/report.js';
import { shownFindings } from '../../report/shown.js';
import { reasonOf, visible } from '../../text/words.js';
import { checkName } from '../inputs.js';
import type { Job } from '../job.js';
import type { ActionResult } from '../run.js';
import type { CheckRunResult } from './check-run.js';
import { annotate, log } from './log.js';
import { noteOf, summaryOf } from './summary.js';

/** The runner drops a larger summary whole. */
const MOST_SUMMARY_BYTES = 1_048_576;
/** Kept free for a note about the check run, which is sent last because it may be slow. */
const FAULT_BYTES = 8192;

/** Tells the result in every way there is. Never throws, and one way failing does not stop the others. */
export async function publish(job: Job, result: ActionResult): Promise<void> {
  const { report, forReviewers } = result;
  const notes = [...result.notes];
  const trying = <Result>(what: string, work: () => Result): Result | undefined => {
    try {
      return work();
    } catch (error) {
      notes.push(`Could not ${what}: ${visible(reasonOf(error))}.`);
      return undefined;
    }
  };

  const reportFile = trying('write the JSON report', () => writeReport(job, report));
  trying('set the outputs', () => setOutputs(report, reportFile));
  trying('list the findings', () => log(renderPretty(forReviewers, { colour: false })));

  trying('write the job summary', () => addToSummary(summaryOf(forReviewers, MOST_SUMMARY_BYTES - FAULT_BYTES, notes)));

  const { undelivered, fault } = await deliver(job, result);
  if (fault) {
    notes.push(fault);
    trying('add to the job summary', () => addToSummary(noteOf(fault)));
  }
  trying('annotate the log', () => annotate(undelivered, notes));
}

async function deliver(job: Job, { forReviewers, head, notes }: ActionResult): Promise<CheckRunResult> {
  const { apiUrl, repository, token, runUrl } = job;
  const undelivered = shownFindings(forReviewers);
  if (head === undefined || apiUrl === undefined || repository === undefined) return { undelivered };
  if (token === '') return { undelivered, fault: 'No check run was made, because the `token` input is empty.' };
  try {
    const { sendCheckRun } = await import('./check-run.js');
    return await sendCheckRun(forReviewers, notes, { apiUrl, repository, token, runUrl, head, name: checkName() });
  } catch (error) {
    return { undelivered, fault: `No check run was made: ${visible(reasonOf(error))}.` };
  }
}

function addToSummary(markdown: string): void {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) fs.appendFileSync(file, markdown);
}

/** In a folder of its own, so that a second use in one job does not overwrite it. */
function writeReport(job: Job, report: Report): string {
  const file = path.join(fs.mkdtempSync(path.join(job.temp, 'rulegate-')), 'report.json');
  fs.writeFileSync(file, renderJson(report));
  return file;
}

function setOutputs({ verdict, rules, evidence }: Report, reportFile = ''): void {
  const cases = rules?.cases ?? [];
  const outputs = {
    verdict,
    ruleset: rules?.ruleset ?? '',
    cases: cases.length,
    'failed-cases': cases.filter((result) => !result.pass).length,
    'untested-rules': rules?.untested.length ?? 0,
    'evidence-files': evidence?.files.length ?? 0,
    report: reportFile,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}
