import { handleAlarm, listAlarms } from '@evcs/contract/alarms';
import { freeText } from '@evcs/contract/fields';
import { createMember } from '@evcs/contract/members';
import { listNotices } from '@evcs/contract/notices';
import { acceptConflict, acceptHeldBill } from '@evcs/contract/order-changes';
import { getOrder } from '@evcs/contract/orders';
import { createRecharge, reverseRecharge } from '@evcs/contract/recharges';
import { createRule, listSubsidies, rejectSubsidies } from '@evcs/contract/subsidies';
import { alarmKind } from '@evcs/domain/enums';
import { afterAll, expect, test } from 'vitest';
import * as z from 'zod';
import { apiRoutes } from '../../../modules.ts';
import { postNotice } from '../../../modules/notices/post-notice.ts';
import { bookBills } from '../../../modules/orders/bills/book-bills.ts';
import { transact } from '../../../platform/db/transact.ts';
import { aBill, operatorId } from '../../../testing/examples.ts';
import { aRule, chargeMember, newKey } from '../../../testing/money.ts';
import { startPlatform } from '../../../testing/test-platform.ts';

const platform = await startPlatform();
afterAll(() => platform[Symbol.asyncDispose]());
await platform.addOperator(operatorId);
const admin = await platform.signedIn('admin');
const operator = await platform.signedIn('operator', { kind: 'operator', operatorId });
const { id: member } = await admin.call(createMember, { name: '示例会员', phone: '13800000001' });

const reason = '车主 139 0000 1234 已确认';
const masked = '车主 139****1234 已确认';

async function expectMasked(path: string) {
  const app = await platform.server('operations');
  for (const url of [`/api${path}`, `/api${path}/export`]) {
    const { body } = await app.inject({ url, query: { member }, headers: { token: admin.token } });
    expect(body, url).toContain(masked);
    expect(body, url).not.toContain(reason);
  }
}

test('every reason and note in an answer is declared as free text', () => {
  const unmasked = new Set<string>();
  const masks = new Set<string>();
  for (const { endpoint } of apiRoutes) {
    z.toJSONSchema(endpoint.output, {
      unrepresentable: 'any',
      override({ zodSchema }) {
        // A station's remark is its operator's public description of it.
        if (!(zodSchema instanceof z.ZodObject) || 'siteGuide' in zodSchema.shape) return;
        for (const [key, field] of Object.entries(zodSchema.shape)) {
          const isText = z.safeParse(field, reason).success;
          if (!isText || !/(reason|note|remark|comment)$/i.test(key)) continue;
          (field === freeText ? masks : unmasked).add(key);
        }
      },
    });
  }
  expect([...masks]).toEqual(expect.arrayContaining(['reason', 'note']));
  // The platform words these itself.
  expect([...unmasked].toSorted()).toEqual(['holdReason']);
});

test('the reason for accepting a bill is masked for every audience', async () => {
  const id = await chargeMember(platform, member, 'HELD', { serviceFen: -800 });
  await admin.call(acceptHeldBill, { id, reason, serviceFee: '8' });
  const bills = [aBill('HELD', { totalFen: 2500 })];
  await bookBills(platform, { operatorId, source: 'feed', bills });
  const [conflict] = (await admin.call(getOrder, { id })).conflicts;
  await admin.call(acceptConflict, { id, conflictId: conflict!.id, reason });

  for (const reader of [admin, operator, await platform.signedIn('government')]) {
    const { log, conflicts } = await reader.call(getOrder, { id });
    const reasons = [...log, ...conflicts].flatMap((entry) => entry.reason ?? []);
    expect(reasons).toEqual([masked, masked, masked]);
  }
});

test('notes and reasons about money are masked in answers, lists and exports', async () => {
  const input = { id: member, amount: '1', payMethod: 1, reference: 'R', note: reason } as const;
  const { id, note } = await admin.call(createRecharge, input);
  expect(note).toBe(masked);
  await admin.call(reverseRecharge, { id, reason }, newKey());
  await admin.call(createRule, aRule());
  await chargeMember(platform, member, 'SUBSIDISED');
  const ids = (await admin.call(listSubsidies, {})).items.map((item) => item.id);
  await admin.call(rejectSubsidies, { ids, reason });
  for (const path of ['/recharges', '/wallet-entries', '/subsidies']) await expectMasked(path);
});

test("an alarm's note is masked, and a search cannot find out the hidden digits", async () => {
  const cause = { zh: '无消息', en: 'Silent' };
  const { id } = await platform.db
    .insertInto('alarms')
    .values({ operatorId, kind: alarmKind.options[0]!.value, cause, raisedAt: platform.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await admin.call(handleAlarm, { id: String(id), note: reason });
  await expectMasked('/alarms');
  const found = async (q: string) => (await admin.call(listAlarms, { q })).total;
  expect([await found('已确认'), await found('139 0')]).toEqual([1, 0]);
});

test('a notice is masked, unless it is an announcement', async () => {
  const text = { zh: reason, en: reason };
  const notice = {
    audience: 'operator',
    title: text,
    body: text,
    postedAt: platform.now(),
  } as const;
  for (const kind of ['application', 'announcement'] as const) {
    await transact(platform.db, (tx) => postNotice(tx, { ...notice, kind }));
  }
  expect((await operator.call(listNotices, {})).list).toMatchObject([
    { kind: 'announcement', title: reason, notice: reason },
    { kind: 'application', title: masked, notice: masked },
  ]);
});
