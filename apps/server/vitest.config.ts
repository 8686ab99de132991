import { defaultExclude, defineConfig } from 'vitest/config';

const { TEST_DATABASE_URL } = process.env;

const faults = 'src/faults/**';

const project = (name: string, serverUrl: string) => ({
  extends: true as const,
  test: {
    name,
    provide: { serverUrl },
    include: ['src/**/*.test.ts'],
    exclude: [...defaultExclude, faults],
    globalSetup: 'src/testing/global-setup.ts',
  },
});

export default defineConfig({
  test: {
    // Each test makes its own database, so files can share a process and load the server once.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    env: { TZ: 'America/Los_Angeles' },
    projects: [
      // Always whole, so that a run with PostgreSQL also covers what a newcomer runs without it.
      project('embedded', ''),
      ...(TEST_DATABASE_URL ? [project('postgres', TEST_DATABASE_URL)] : []),
      // These run once, and start their own databases.
      {
        extends: true,
        test: {
          name: 'faults',
          include: [`${faults}/*.test.ts`],
          provide: { serverUrl: '' },
          // One of them may start a real process six times.
          testTimeout: 300_000,
        },
      },
    ],
  },
});
