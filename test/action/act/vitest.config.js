import { defineConfig } from 'vitest/config';

// These tests need act and a network namespace, so only .ci/act runs them.
export default defineConfig({ test: { include: ['test/action/act/*.act.ts'], testTimeout: 120_000 } });
