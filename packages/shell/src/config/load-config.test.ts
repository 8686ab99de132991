import { expect, onTestFinished, test, vi } from 'vitest';
import { loadConfig } from './load-config.ts';
import { defaultConfig } from './parse-config.ts';

function serve(response: Response) {
  vi.stubGlobal('fetch', async () => response);
  onTestFinished(() => void vi.unstubAllGlobals());
}

const json = '{"title":"充电平台"}';
const utf8 = (text: string) => new TextEncoder().encode(text);

test.each([
  ['UTF-8', utf8(json)],
  ['UTF-8 with a byte order mark', utf8(`\uFEFF${json}`)],
  ['UTF-16', Uint16Array.from(`\uFEFF${json}`, (character) => character.charCodeAt(0))],
  [
    'GBK',
    Uint8Array.of(
      ...utf8('{"title":"'),
      0xb3,
      0xe4,
      0xb5,
      0xe7,
      0xc6,
      0xbd,
      0xcc,
      0xa8,
      ...utf8('"}'),
    ),
  ],
])('a file saved as %s reads the same', async (_, bytes) => {
  serve(new Response(bytes));
  expect(await loadConfig()).toEqual({ config: { ...defaultConfig, title: '充电平台' } });
});

test('a missing file is reported, and the defaults hold', async () => {
  serve(new Response('', { status: 404 }));
  expect(await loadConfig()).toEqual({ config: defaultConfig, problem: { kind: 'unreachable' } });
});
