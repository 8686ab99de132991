import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * The browser for tests: `EVCS_CHROMIUM`, or the first on `PATH`. Without one, Playwright uses its
 * own download. Plain JavaScript, because the launcher calls it on the host's Node.
 * @returns {string | undefined}
 */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.EVCS_CHROMIUM || candidates.find((path) => existsSync(path));
}
