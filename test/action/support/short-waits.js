// Loaded before the bundle, so that its pauses between requests take a hundredth of the time.
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

const { setTimeout: sleep } = timers;
const { wait } = Atomics;
const { timeout } = AbortSignal;

timers.setTimeout = (ms) => sleep(ms / 100);
Atomics.wait = (array, index, value, ms) => wait(array, index, value, ms / 100);
if (process.env.SHORT_TIMEOUT) AbortSignal.timeout = (ms) => timeout(ms / 10);
syncBuiltinESMExports();
