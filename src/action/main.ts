import { takeToken } from './inputs.js';
import { readJob } from './job.js';
import { judge } from './judge.js';
import { publish } from './publish/publish.js';

const job = readJob(takeToken());
const judgement = await judge(job);
// The verdict is settled before anything is published, so that reporting cannot change it.
process.exitCode = judgement.report.verdict === 'pass' ? 0 : 1;
await publish(job, judgement);
