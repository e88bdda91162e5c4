// The program of a worker thread. It takes a `WorkerSetup` and answers that it is ready, then scans each batch that it is sent.
import { type MessagePort, parentPort } from 'node:worker_threads';
import { rebuiltQuestions } from '../../rules/replay/portable.js';
import type { Batch } from '../../rules/replay/read/batches.js';
import { Scanner } from '../../rules/replay/scanner.js';
import { type PortableContract, rebuiltSeagull } from '../../seagull/replay/thread.js';
import { rebuiltSigma } from '../../sigma/replay/thread.js';
import type { WorkerSetup } from './threads.js';

const port = parentPort as MessagePort;

port.once('message', ({ name, setup, options, questions, places }: WorkerSetup) => {
  const language = name === 'sigma' ? rebuiltSigma(options) : rebuiltSeagull(setup as PortableContract);
  const scanner = new Scanner(rebuiltQuestions(questions, language), language.reader, places);
  port.on('message', (batch: Batch) => port.postMessage(scanner.scan(batch)));
  port.postMessage(undefined);
});
