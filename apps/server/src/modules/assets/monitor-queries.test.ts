import { removals } from '@evcs/contract/asset-changes';
import { countConnectors, getConnectorBoard, listConnectors } from '@evcs/contract/equipment';
import { connectorStatus, equipmentType } from '@evcs/domain/enums';
import { expect, test } from 'vitest';
import { aStation, ningbo, operatorId, xihu, yinzhou } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { recordStatuses } from './states/record-statuses.ts';

const { idle, charging, fault } = connectorStatus.code;
const { dc, ac } = equipmentType.code;

test('the counts follow statuses and assets, also when both change at once, and a page splits no pile', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  const admin = await platform.signedIn('admin');
  // Twenty piles of seven connectors.
  const pileCodes = Array.from({ length: 20 }, (_, pile) => `P${pile}`);
  const codesOf = (pile: string) => [1, 2, 3, 4, 5, 6, 7].map((number) => `${pile}-${number}`);
  function save(areaCode: string, type: number) {
    const piles = pileCodes.map((code) => ({
      code,
      type,
      connectors: codesOf(code).map((own) => ({ code: own })),
    }));
    return saveStations(platform, { operatorId, stations: [aStation('S1', { areaCode, piles })] });
  }
  const report = (pile: string, status: number) =>
    recordStatuses(platform, {
      operatorId,
      statuses: codesOf(pile).map((connectorCode) => ({ connectorCode, status })),
    });
  await save(xihu, dc);
  await report('P0', idle);

  const pages = await Promise.all([1, 2].map((page) => admin.call(getConnectorBoard, { page })));
  expect(pages.map(({ items, total }) => [items.length, total])).toEqual([
    [126, 140],
    [14, 140],
  ]);

  await Promise.all([
    report('P0', charging),
    save(yinzhou, ac),
    report('P1', fault),
    report('P2', 99),
  ]);
  const moved = { charging: 7, fault: 7, idle: 0, unknown: 126 };
  expect(await admin.call(countConnectors, { cityCode: ningbo, equipmentType: ac })).toMatchObject(
    moved,
  );
  // A search is counted from the connectors themselves.
  expect(await admin.call(countConnectors, { q: 'P' })).toMatchObject(moved);
  expect(await admin.call(countConnectors, { countyCode: xihu })).toMatchObject({
    unknown: 0,
    onlineRate: null,
  });

  const id = String((await admin.call(listConnectors, { q: 'P0-1' })).items[0]?.id);
  await admin.call(removals.connectors.remove, { id });
  await report('P0', idle);
  expect(await admin.call(countConnectors, {})).toMatchObject({ idle: 6, charging: 0 });
  await admin.call(removals.connectors.restore, { id });
  expect(await admin.call(countConnectors, {})).toMatchObject({ idle: 7, charging: 0 });
});
