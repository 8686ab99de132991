import { defaultExclude, defineConfig } from 'vitest/config';

// The same tests run on the embedded database and, given TEST_DATABASE_URL, on PostgreSQL too.
const { TEST_DATABASE_URL } = process.env;

const faults = 'src/faults/**';

/** A second database would prove nothing more, so these run only on PostgreSQL when there is one. */
const once = [
  'src/demo/world/**',
  'src/doors/api/every-route.test.ts',
  'src/doors/cli/{import,refusals}.test.ts',
  'src/modules/imports/**/{cells,order-row,silent-misreads,station-row}.test.ts',
  'src/platform/{http,sheets}/**',
];

const project = (name: string, serverUrl: string, leftOut: string[] = []) => ({
  extends: true as const,
  test: {
    name,
    provide: { serverUrl },
    exclude: [...defaultExclude, faults, ...leftOut],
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
      project('embedded', '', TEST_DATABASE_URL ? once : []),
      ...(TEST_DATABASE_URL ? [project('postgres', TEST_DATABASE_URL)] : []),
      // These run once, and start their own databases.
      {
        extends: true,
        test: { name: 'faults', include: [`${faults}/*.test.ts`], provide: { serverUrl: '' } },
      },
    ],
  },
});
