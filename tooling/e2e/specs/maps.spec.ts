import { getStationMap, getStationNames } from '@evcs/contract/maps';
import { addDays, dayOf, startOfDay } from '@evcs/domain/time';
import { apiAs, expect, signInByApi, test, total } from '../harness/index.ts';

test('the station map finds a station, whatever becomes of its tile server', async ({
  page,
  demo,
}) => {
  const api = await apiAs(demo.operations, 'admin');
  const { id: stations, lng } = await api(getStationMap, {});
  const placed = stations.filter((_, at) => lng[at] !== null);
  const name = (await api(getStationNames, { ids: placed[0] ?? '' }))[0]?.name ?? '';
  const mapTiles = { street: '/tiles/{z}/{x}/{y}?tk={key}', key: 'k', datum: 'wgs84' };
  await signInByApi(page, demo.operations, 'admin');
  await page.route('**/config.json', (route) => route.fulfill({ json: { mapTiles } }));
  await page.route(/\/tiles\/\d+\/\d+\/\d+\?tk=k$/, (route) => route.abort());
  await page.goto(`${demo.operations.url}/#/operation/monitor/station`);

  await expect(page.getByText('无法连接底图服务')).toBeVisible();
  await expect(page.getByRole('button', { name: '放大查看' }).first()).toBeVisible();
  const all = `${placed.length.toLocaleString('en')} 座`;
  await expect(total(page, '充电站')).toHaveText(all);

  await page
    .getByRole('button', { name: `定位${name}`, exact: true })
    .first()
    .click();
  await expect(page.getByRole('region', { name, exact: true })).toContainText('空闲/总枪数');
  await expect(total(page, '充电站')).not.toHaveText(all);

  await test.step('without WebGL it says so, and lists them all', async () => {
    await page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null');
    await page.reload();
    await expect(page.getByText('此浏览器无法显示地图')).toBeVisible();
    await expect(total(page, '充电站')).toHaveText(all);
    await expect(page.getByRole('link', { name, exact: true }).first()).toBeVisible();
  });
});

test("a city's wall shows that city, owns up to an outage, and starts afresh at midnight", async ({
  page,
  demo,
}) => {
  const midnight = startOfDay(addDays(dayOf(new Date()), 1));
  await signInByApi(page, demo.government, 'gov-city');
  await page.clock.install({ time: midnight.getTime() - 600_000 });
  await page.goto(`${demo.government.url}/#/wall`);
  const wall = page.getByRole('dialog', { name: '监控大屏' });
  const status = wall.locator('header').getByRole('status');

  await expect(wall.getByRole('heading', { level: 1 })).toHaveText(/^.+市充电设施运行监测$/);
  await expect(wall.getByRole('region', { name: '区县排名' })).toBeVisible();
  await expect(total(page, '今日订单数')).toHaveText(/^[\d,]+ 单$/);

  await page.route('**/api/stats?*', (route) => route.abort());
  await page.clock.fastForward('02:00');
  await expect(status).toContainText('数据中断');
  await page.unrouteAll();

  const asked = page.waitForRequest(new RegExp(`/stats\\?.*from=${dayOf(midnight)}`));
  await page.clock.fastForward('10:00');
  await asked;
  // Only the browser's clock has moved, so for the server that day has not begun.
  await expect(total(page, '今日订单数')).toHaveText('— 单');
  await expect(status).toHaveText('实时');

  await wall.getByRole('button', { name: '退出大屏' }).click();
  await expect(wall).toBeHidden();
});
