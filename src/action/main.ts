import { takeToken } from './inputs.js';
import { readJob } from './job.js';
import { publish } from './publish/publish.js';
import { runAction } from './run.js';

const job = readJob(takeToken());
void runAction(job).then((result) => {
  // The verdict is settled before anything is published, so that reporting cannot change it.
  process.exitCode = result.report.verdict === 'pass' ? 0 : 1;
  return publish(job, result);
});
