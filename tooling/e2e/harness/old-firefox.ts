import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { freePorts } from '@evcs/config/ports';
import { expect } from '@playwright/test';

/** A conda-forge environment with `firefox=91` and `geckodriver=0.30`. `.ci/run` makes one. */
export const oldFirefoxPrefix = process.env.EVCS_OLD_FIREFOX;

/** Firefox 91 is too old for Playwright, so it is driven over WebDriver, of which four calls are enough. */
export async function startOldFirefox(prefix: string) {
  await using held = new AsyncDisposableStack();
  const port = await freePorts(1);
  const driver = spawn(
    join(prefix, 'bin/geckodriver'),
    ['--host', '127.0.0.1', '--port', String(port)],
    { stdio: 'ignore' },
  );
  held.defer(async () => {
    if (driver.kill()) await once(driver, 'close');
  });

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const { value } = Object(await response.json());
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }
  await expect(() => send('/status')).toPass();
  const options = {
    binary: join(prefix, 'bin/FirefoxApp/firefox'),
    args: ['-headless', '-width', '1366', '-height', '768'],
    // It asks nothing of the internet, as every name resolves to this machine.
    prefs: {
      'network.dns.native-is-localhost': true,
      'intl.accept_languages': 'zh-CN',
      'ui.prefersReducedMotion': 1,
    },
  };
  const { sessionId } = await send('/session', {
    capabilities: { alwaysMatch: { 'moz:firefoxOptions': options } },
  });
  const session = `/session/${sessionId}`;
  // A session that has died cannot be deleted, and that error would hide the cause.
  held.defer(() => send(session, undefined, 'DELETE').catch(() => {}));

  const kept = held.move();
  return {
    open: (url: string): Promise<void> => send(`${session}/url`, { url }),
    run: (script: string): Promise<unknown> =>
      send(`${session}/execute/sync`, { script, args: [] }),
    async type(selector: string, text: string): Promise<void> {
      const [element] = Object.values<string>(
        await send(`${session}/element`, { using: 'css selector', value: selector }),
      );
      await send(`${session}/element/${element}/value`, { text });
    },
    screenshot: async (): Promise<Buffer> =>
      Buffer.from(await send(`${session}/screenshot`), 'base64'),
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}
