import { createMember } from '@evcs/contract/members';
import { createRule, listSubsidies } from '@evcs/contract/subsidies';
import { expect, test } from 'vitest';
import { aBill, aStation, hangzhou, ningbo, operatorId } from '../../../testing/examples.ts';
import { aRule } from '../../../testing/money.ts';
import { startPlatform } from '../../../testing/test-platform.ts';
import { saveStations } from '../../asset-changes/save-stations.ts';
import { bookBills } from '../bills/book-bills.ts';
import { advanceOrders } from '../progress/advance-orders.ts';

test("a pushed order applies under its city's rule when its station arrives, and an imported one never", async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  const admin = await platform.signedIn('admin');
  const details = { phone: '13800000001' };
  await admin.call(createMember, { name: '示例会员', ...details });
  await admin.call(createRule, aRule({ name: '全省' }));
  await admin.call(createRule, aRule({ name: '杭州', cityCodes: [hangzhou] }));
  await admin.call(createRule, aRule({ name: '宁波', cityCodes: [ningbo] }));

  await advanceOrders(platform, { operatorId, reports: [{ kind: 'start', orderNo: 'file' }] });
  for (const source of ['feed', 'file'] as const) {
    await bookBills(platform, { operatorId, source, bills: [aBill(source, { details })] });
  }
  await admin.call(createRule, aRule({ name: '事后新增' }));
  await saveStations(platform, { operatorId, stations: [aStation('S1')] });

  const { items } = await admin.call(listSubsidies, { sort: 'createdAt' });
  expect(items.map(({ order, ruleName }) => [order.name, ruleName])).toEqual([
    ['feed', '全省'],
    ['feed', '杭州'],
  ]);
});
