import { test as base, expect } from '@playwright/test';
import { serveDemo } from './demo.ts';
import { type Consoles, Installation } from './installation.ts';

interface TestFixtures {
  /** A new, empty installation: prepare it with `evcs(…)`, then `serve()`. */
  installation: Installation;
  cleanRun: void;
}

export interface DatabaseOption {
  /** Use the embedded database even where `TEST_DATABASE_URL` is set. */
  isEmbedded: boolean;
}

interface WorkerFixtures extends DatabaseOption {
  /** The demo with three days of history, started once and shared. A test must leave it as others expect it. */
  demo: Consoles;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  isEmbedded: [false, { scope: 'worker', option: true }],

  demo: [
    async ({ isEmbedded }, use) => {
      const installation = new Installation();
      if (isEmbedded) installation.postgresUrl = undefined;
      try {
        await use(await serveDemo(installation));
      } finally {
        await installation.remove();
      }
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  async installation({ isEmbedded }, use) {
    const installation = new Installation();
    if (isEmbedded) installation.postgresUrl = undefined;
    await use(installation);
    await installation.remove();
  },

  // Fails any test in which a page throws, or asks another host for anything.
  cleanRun: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('weberror', (fault) => faults.push(`Page error: ${fault.error().stack}`));
      context.on('console', (message) => {
        // A request that the page's own policy blocks never shows as a request.
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        const { hostname } = new URL(request.url());
        if (hostname && hostname !== '127.0.0.1') faults.push(`Outside request: ${request.url()}`);
      });
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
