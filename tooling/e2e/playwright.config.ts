import { findChromium } from '@evcs/config/chromium';
import { defineConfig } from '@playwright/test';
import type { DatabaseOption } from './harness/test.ts';

// Playwright empties its output folder, so runs side by side each need one. Workers inherit this.
process.env.EVCS_E2E_RUN ??= String(process.pid);

/** A newcomer has no PostgreSQL. These cover the feed, jobs, commands and the demo on the embedded database. */
const onEmbedded = /\/(charge|tasks|scope)\.spec\.ts$/;

export default defineConfig<object, DatabaseOption>({
  testDir: 'specs',
  projects: [
    { name: 'any database', testIgnore: onEmbedded },
    { name: 'embedded', testMatch: onEmbedded, use: { isEmbedded: true } },
  ],
  outputDir: `test-results/${process.env.EVCS_E2E_RUN}`,
  preserveOutput: 'failures-only',
  // A worker is a browser and a server. One spends much of its time waiting, and two fill two cores.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    navigationTimeout: 30_000,
    locale: 'zh-CN',
    // Nothing waits for a transition, and axe meets no colour halfway through one.
    reducedMotion: 'reduce',
    // Days and times must come out as Shanghai's wherever the browser is.
    timezoneId: 'America/Los_Angeles',
    // A trace slows every step. To have one, run the failed test with `--trace on`.
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-quic',
        '--disable-sync',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      ],
    },
  },
});
