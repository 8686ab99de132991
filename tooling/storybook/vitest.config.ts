import { join } from 'node:path';
import { findChromium } from '@evcs/config/chromium';
import { reactPlugins } from '@evcs/config/vite';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [reactPlugins(), storybookTest({ configDir: join(import.meta.dirname, '.storybook') })],
  test: {
    // Files share one page, so that Mantine and axe are loaded once.
    isolate: false,
    fileParallelism: false,
    testTimeout: 60_000,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: { executablePath: findChromium() } }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
