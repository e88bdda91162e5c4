import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['scripts/compile-validators.js', 'scripts/compile-yaml.js'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
