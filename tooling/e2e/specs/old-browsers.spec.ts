import { writeFile } from 'node:fs/promises';
import { expect, signInByApi, test } from '../harness/index.ts';
import { password } from '../harness/installation.ts';
import { oldFirefoxPrefix, startOldFirefox } from '../harness/old-firefox.ts';

/** Each screen, with words that it shows only once its data has come. */
const visits = {
  government: {
    username: 'gov',
    screens: {
      '/home/index': '公共充电桩',
      '/baseInfo/stationList': '号充电站',
      '/order/list': 'DEMO',
      '/plan/targets': '已完成',
      '/stats/ranking': '号充电站',
      '/stats/report': '总体情况',
      '/supervision/notices': '长期离线',
      '/baseInfo/station/monitor': '号充电站',
      '/wall': '号充电站',
    },
  },
  operations: {
    username: 'admin',
    screens: {
      '/home/index': '当前故障',
      '/operation/workbench': '示例甲',
      '/operation/platform/operator/list': '示例甲',
      '/operation/stats/load': '最高时段',
      '/evcs/userManagement': 'gov-city',
    },
  },
  operator: {
    username: 'operator',
    screens: {
      '/home/index': '最近账单',
      '/operator/order/list': 'DEMO',
      '/operator/stats/prices': '综合单价',
      '/setting/personalCenter': '动态口令',
    },
  },
};

test('Firefox 91 signs in to each console, and opens its main screens', async ({
  demo,
}, testInfo) => {
  test.skip(!oldFirefoxPrefix, 'EVCS_OLD_FIREFOX names no Firefox 91');
  test.slow();
  await using firefox = await startOldFirefox(oldFirefoxPrefix ?? '');
  const shows = (words: string) =>
    expect.poll(() => firefox.run('return document.body.innerText')).toContain(words);
  const keep = async (name: string) =>
    writeFile(testInfo.outputPath(`${name.replaceAll('/', '-')}.png`), await firefox.screenshot());

  for (const audience of ['government', 'operations', 'operator'] as const) {
    const { url } = demo[audience];
    const { username, screens } = visits[audience];
    await firefox.open(url);
    await shows('欢迎');
    await firefox.run(`window.faults = [];
      addEventListener('error', (event) => faults.push(event.message));
      addEventListener('unhandledrejection', (event) => faults.push(String(event.reason)));`);
    await keep(audience);
    await firefox.type('[name=username]', username);
    await firefox.type('[name=password]', `${password}\uE007`);
    await shows('首页');
    for (const [path, words] of Object.entries(screens)) {
      await firefox.run(`location.hash = '${path}'`);
      await expect
        .poll(() => firefox.run('return document.querySelector("main").innerText'), path)
        .toContain(words);
      await expect
        .poll(() =>
          firefox.run(
            'return [...document.querySelectorAll("[aria-busy=true]")].some((busy) => busy.offsetParent)',
          ),
        )
        .toBe(false);
      await keep(audience + path);
      expect(
        await firefox.run(
          'return [...faults, document.querySelector("[role=alertdialog]"), document.body.scrollWidth > innerWidth]',
        ),
        path,
      ).toEqual([null, false]);
    }
  }
});

test('only a browser that lacks a built-in gets the polyfills, and its map draws with them', async ({
  page,
  demo,
}) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  const map = page.getByRole('button', { name: '放大查看' }).first();
  await signInByApi(page, demo.operations, 'admin');
  await page.goto(`${demo.operations.url}/#/operation/monitor/station`);
  await expect(map).toBeVisible();
  expect(loaded.join()).not.toMatch(/polyfills|map-worker/);

  await page.addInitScript(
    'delete Array.prototype.toSorted; delete Map.groupBy; delete AbortSignal.any; delete Object.hasOwn',
  );
  await page.reload();
  await expect(map).toBeVisible();
  expect(loaded.join()).toMatch(/polyfills\.js.*map-worker/);
});

test("a tile server is told the console's origin, and no more", async ({ page, demo }) => {
  await signInByApi(page, demo.operations, 'admin');
  await page.route('**/config.json', (route) =>
    route.fulfill({ json: { mapTiles: { street: '/tiles/{z}/{x}/{y}' } } }),
  );
  const tile = page.waitForRequest(/\/tiles\//);
  await page.goto(`${demo.operations.url}/#/operation/monitor/station`);
  expect(await (await tile).headerValue('referer')).toBe(`${demo.operations.url}/`);
});
