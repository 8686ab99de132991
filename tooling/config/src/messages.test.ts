import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { checkMessages, extractMessages } from './messages.ts';
import { reactPlugins } from './vite.ts';

vi.setConfig({ testTimeout: 60_000 });

const catalog = 'packages/a/src/locales/zh.po';
let root: string;

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'evcs-messages-'));
});
afterEach(() => rmSync(root, { recursive: true }));

const read = (file: string) => readFileSync(join(root, file), 'utf8');

function write(file: string, text: string) {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  writeFileSync(join(root, file), text);
}

const source = (message: string) =>
  `import { msg } from '@lingui/core/macro';\nexport const label = msg\`${message}\`;\n`;
const entry = (message: string, translation: string) =>
  `msgid "${message}"\nmsgstr "${translation}"\n\n`;

test('a missing and a stale translation are named, and the catalog is left alone', async () => {
  write('packages/a/src/page.ts', source('Stations'));
  write(catalog, entry('Orders', '订单'));

  expect(await checkMessages(root)).toEqual([
    `${catalog}: "Stations" has no translation`,
    `${catalog}: "Orders" is no longer used`,
  ]);
  expect(read(catalog)).toBe(entry('Orders', '订单'));
});

test('two catalogs may not translate one message differently', async () => {
  write('packages/a/src/page.ts', source('Close'));
  write(catalog, entry('Close', '关闭'));
  write('packages/b/src/page.ts', source('Close'));
  write('packages/b/src/locales/zh.po', entry('Close', '收起'));

  expect(await checkMessages(root)).toEqual([expect.stringContaining('"收起", but "关闭"')]);
});

test('extracting keeps translations, drops unused ones, and uses the nearest folder', async () => {
  write('packages/a/src/page.ts', source('Stations'));
  write('packages/a/src/map/page.ts', source('Zoom'));
  write('packages/a/src/map/locales/zh.po', entry('Zoom', '缩放'));
  write(catalog, entry('Stations', '充电站') + entry('Orders', '订单'));

  await extractMessages(root, root);

  expect(read(catalog)).toContain('充电站');
  expect(read(catalog)).not.toMatch(/Orders|Zoom|page\.ts/);
  expect(await checkMessages(root)).toEqual([]);
});

test('a built file carries its messages in both languages', async () => {
  write('packages/a/src/page.ts', source('Stations'));
  write(catalog, entry('Stations', '充电站'));

  await build({
    root,
    logLevel: 'silent',
    plugins: reactPlugins(),
    build: {
      lib: { entry: 'packages/a/src/page.ts', formats: ['es'], fileName: () => 'page.js' },
      rolldownOptions: { external: ['@lingui/core'] },
    },
  });

  expect(read('dist/page.js')).toMatch(/en: \{[^}]*"Stations"[^]*zh: \{[^}]*"充电站"/);
});
