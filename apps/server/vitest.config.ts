import { defaultExclude, defineConfig } from 'vitest/config';

const { TEST_DATABASE_URL } = process.env;

const faults = 'src/faults/**';
const everything = ['src/**/*.test.ts'];

/**
 * Every test runs on PostgreSQL when there is one, and else on the embedded database. These run on both:
 * they walk every route's SQL, each path that writes, and what is particular to the embedded database.
 */
const onBoth = [
  'src/demo/start-demo.test.ts',
  'src/doors/api/{every-scope,list-routes}.test.ts',
  'src/doors/cli/serve.test.ts',
  'src/doors/feed/pushes.test.ts',
  'src/doors/jobs/*.test.ts',
  'src/modules/stats/{availability,report}/*.test.ts',
  'src/platform/db/*.test.ts',
  'src/testing/releases/releases.test.ts',
  'src/workflows/assets/{record-statuses,save-stations}.test.ts',
  'src/workflows/imports/import-job.test.ts',
  'src/workflows/money/{decide-subsidies,recharge,upgrade}.test.ts',
  'src/workflows/stats/*.test.ts',
];

const project = (name: string, serverUrl: string, include: string[]) => ({
  extends: true as const,
  test: {
    name,
    provide: { serverUrl },
    include,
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
      project('embedded', '', TEST_DATABASE_URL ? onBoth : everything),
      ...(TEST_DATABASE_URL ? [project('postgres', TEST_DATABASE_URL, everything)] : []),
      // These run once, and start their own databases.
      {
        extends: true,
        test: { name: 'faults', include: [`${faults}/*.test.ts`], provide: { serverUrl: '' } },
      },
    ],
  },
});
