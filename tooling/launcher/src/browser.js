import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { findChromium } from '../../config/src/chromium.js';
import { Failure, run } from './processes.js';
import { pnpm, root } from './workspace.js';

/** Makes sure that the story and browser tests have a Chromium. */
export async function ensureChromium() {
  if (existsSync(findChromium() ?? playwrightChromium())) return;
  if (process.env.EVCS_CHROMIUM) {
    throw new Failure(1, `EVCS_CHROMIUM names no file: ${process.env.EVCS_CHROMIUM}`);
  }
  console.error('The tests need Chromium, and there is none on PATH. Installing it, once.');
  try {
    if (isRootOnDebian()) {
      const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
      await run('apt-get', ['update'], { env });
      await run('apt-get', ['install', '-y', 'chromium', 'fonts-noto-cjk'], { env });
    } else {
      await pnpm('--filter=@evcs/e2e', 'exec', 'playwright', 'install', 'chromium');
    }
  } catch {
    throw new Failure(
      1,
      'Chromium could not be installed. Install it and a Chinese font (on Debian: apt-get install chromium fonts-noto-cjk), or set EVCS_CHROMIUM to its path.',
    );
  }
}

/** @returns {string} */
function playwrightChromium() {
  const require = createRequire(join(root, 'tooling/e2e/package.json'));
  return require('@playwright/test').chromium.executablePath();
}

function isRootOnDebian() {
  return (
    process.getuid?.() === 0 &&
    existsSync('/etc/os-release') &&
    /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))
  );
}
