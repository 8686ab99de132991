import { listRetirements } from '@evcs/contract/asset-history';
import { addConnector, addPile, addStation } from '@evcs/contract/asset-changes';
import { listStations } from '@evcs/contract/assets';
import { getLink, saveLinkUrls, saveOutboundKeys } from '@evcs/contract/links';
import { createOperator } from '@evcs/contract/operators';
import { pullNow } from '@evcs/contract/pulls';
import { createUser, getUserOptions } from '@evcs/contract/users';
import { equipmentType, linkMode, stationStatus } from '@evcs/domain/enums';
import { startSimulator } from '@evcs/simulator';
import { apiAs, expect, signInByApi, test, total } from '../harness/index.ts';
import { password } from '../harness/installation.ts';

const operatorId = 'MA0000001';
const inServiceOn = '2025-06-01';

test("a pile's new power is kept in its history, and staff correct it after a preview", async ({
  page,
  installation,
}) => {
  const { operations, operator } = await installation.serve();
  const api = await apiAs(operations, 'admin');
  await api(createOperator, { operatorId, name: '示例运营商', linkMode: linkMode.code.file });
  const station = await api(addStation, {
    operatorId,
    stationId: 'S1',
    name: '西湖充电站',
    areaCode: '330106',
    status: stationStatus.code.inUse,
    inServiceOn,
  });
  const pile = await api(addPile, {
    station: station.id,
    pileId: 'P1',
    type: equipmentType.code.dc,
    ratedKw: 60,
    inServiceOn,
  });
  await api(addConnector, { pile: pile.id, connectorId: 'C1', inServiceOn });
  const { roles } = await api(getUserOptions, {});
  await api(createUser, {
    audience: 'operator',
    username: 'operator',
    displayName: '运营商',
    password,
    roles: roles.filter(({ audience }) => audience === 'operator').map(({ id }) => id),
    departmentId: null,
    scope: { kind: 'operator', operatorId },
  });
  const assets = `${operations.url}/#/operation/baseInfo`;
  const form = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const uprated = page.getByRole('row', { name: '60 kW → 180 kW' });

  await test.step("an operator's edit shows in the pile's history, and a new date waits", async () => {
    await signInByApi(page, operator, 'operator');
    await page.goto(`${operator.url}/#/operator/baseInfo/equipment/detail?id=${pile.id}`);
    await press('编辑');
    await form.getByLabel('额定功率').fill('180');
    await form.getByLabel('投运日期').fill('2025-07-01');
    await press('保存');
    await expect(page.getByText('新的投运日期经平台确认后生效')).toBeVisible();
    await page.getByRole('tab', { name: '变更记录' }).click();
    await expect(uprated).toContainText(/增容.*已生效.*手工维护/);
    await expect(page.getByRole('row', { name: '2025-06-01 → 2025-07-01' })).toContainText(
      '待确认',
    );
  });

  await test.step('the list of changes has it, and a correction shows its effect first', async () => {
    await signInByApi(page, operations, 'admin');
    await page.goto(`${assets}/changes`);
    await expect(total(page, '增容')).toHaveText('1');
    await uprated.getByRole('button', { name: '操作' }).click();
    await page.getByRole('menuitem', { name: '标记为更正' }).click();
    await form.getByLabel('实际起始日期').fill('2099-01-01');
    await expect(form.getByRole('alert')).toContainText('起始日期不能晚于');
    await form.getByLabel('实际起始日期').fill('2025-09-01');
    await expect(form.getByRole('row', { name: '额定功率' })).toHaveText(/西湖区.*60\.0180\.0/);
    await form.getByLabel('原因').fill('功率填错');
    await press('确认更正');
    await expect(uprated).toContainText(/2025-09-01.*已更正.*功率填错/);
  });

  await test.step('staff accept the new date', async () => {
    await page.getByRole('link', { name: '查看待确认项' }).click();
    await expect(uprated).toBeHidden();
    await page.getByRole('row', { name: '待确认' }).getByRole('button', { name: '操作' }).click();
    await page.getByRole('menuitem', { name: '采纳新日期' }).click();
    await expect(form.getByRole('row', { name: '充电桩' })).toHaveText(/充电桩10$/);
    await form.getByLabel('原因').fill('已核实');
    await press('采纳新日期');
    await expect(page.getByRole('row', { name: '待确认' })).toBeHidden();
  });

  await test.step('the list reads in English', async () => {
    await page.goto(`${assets}/changes`);
    await press('语言');
    await page.getByRole('menuitem', { name: 'English' }).click();
    await expect(uprated).toContainText(/Uprated.*Rated power.*Corrected.*By hand/);
  });
});

test('a pull that omits every station in service retires nothing until staff confirm it', async ({
  page,
  installation,
}) => {
  installation.env.EVCS_PRIVATE_PEERS = 'loopback';
  const inbound = JSON.parse(
    await installation.evcs('operator', 'add', operatorId, '--name', '示例运营商', '--json'),
  );
  const outbound = {
    operatorSecret: 'their-own-secret',
    dataSecret: 'their-cipher-key',
    dataSecretIv: 'their-cipher-iv0',
    sigSecret: 'their-sig-secret',
  };
  const { operations } = await installation.serve();
  const feedUrl = `http://127.0.0.1:${Number(new URL(operations.url).port) + 3}/evcs/v1`;
  await using operator = await startSimulator({ operatorId, keys: { inbound, outbound }, feedUrl });
  await operator.pushStations();
  const api = await apiAs(operations, 'admin');
  for (const { stationId } of (await api(listStations, {})).items)
    operator.removeStation(stationId);
  // An empty list is not believed at all, so one station that is not open yet takes their place.
  operator.saveStation({
    code: 'NEW',
    name: '在建站',
    status: stationStatus.code.underConstruction,
    piles: [],
  });
  await api(saveOutboundKeys, { id: operatorId, ...outbound });
  const { version } = await api(getLink, { id: operatorId });
  await api(saveLinkUrls, { id: operatorId, version, baseUrl: operator.url });
  await api(pullNow, { id: operatorId, kind: 'allStations' });
  await expect.poll(() => api(listRetirements, {}), { timeout: 30_000 }).toHaveLength(1);

  await signInByApi(page, operations, 'admin');
  await page.goto(`${operations.url}/#/operation/baseInfo/changes`);
  await expect(total(page, '停运')).toHaveText('0');
  await page.getByRole('button', { name: '确认退出' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '确认退出' }).click();
  await expect(total(page, '停运')).toHaveText('3');
  await page.goto(`${operations.url}/#/operation/baseInfo/stationList`);
  await expect(page.getByRole('row', { name: '已退出' })).toHaveCount(3);
});
