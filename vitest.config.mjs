import { defineConfig } from 'vitest/config';

const timeouts = { testTimeout: 120_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    // Each end-to-end file runs an API server of its own, and the slowest mostly wait for real time to pass.
    maxWorkers: 4,
    projects: [
      // The pure tests need no build and no Kubernetes programs. They share no state, so they can share modules.
      {
        test: { name: 'unit', include: ['test/{unit,findings,simulation}/**/*.test.ts'], isolate: false, ...timeouts },
      },
      {
        test: {
          name: 'built',
          include: ['test/{cli,contract,e2e,examples}/**/*.test.ts'],
          globalSetup: 'test/support/setup.ts',
          ...timeouts,
        },
      },
    ],
  },
});
