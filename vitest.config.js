import os from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['scripts/compile-validators.js'],
    // Files share a worker and its modules, so no test may mock a module or change the process.
    isolate: false,
    // The default leaves a core idle, and the tests of the Checks API mostly wait.
    maxWorkers: os.availableParallelism() + 1,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
