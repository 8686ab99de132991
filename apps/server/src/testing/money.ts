import { randomUUID } from 'node:crypto';
import type { InputOf } from '@evcs/contract/endpoint';
import type { createRule } from '@evcs/contract/subsidies';
import type { Bill } from '../modules/orders/bills/bill.ts';
import { bookBills } from '../modules/orders/bills/book-bills.ts';
import { openCharge } from '../modules/orders/control/open-charge.ts';
import { transact } from '../platform/db/transact.ts';
import type { Services } from '../platform/services.ts';
import { aBill, operatorId as firstOperator } from './examples.ts';

export const newKey = () => ({ 'idempotency-key': randomUUID() });

type RuleInput = InputOf<typeof createRule>;

/** ¥5 for any order of 2026. */
export const aRule = (fields: Partial<RuleInput> = {}): RuleInput => ({
  name: '示例补贴',
  basis: 1,
  result: 1,
  value: '5',
  from: '2026-01-01',
  to: '2026-12-31',
  budget: '1000',
  ...fields,
});

/** Starts a charge for a member, and books its bill. Answers the order's id. */
export async function chargeMember(
  platform: Services,
  member: string,
  orderNo: string,
  { operatorId = firstOperator, ...bill }: Partial<Bill> & { operatorId?: string } = {},
): Promise<string> {
  const clerk = { actor: { accountId: null, username: 'clerk' }, now: platform.now };
  const id = await transact(platform.db, (tx) =>
    openCharge(tx, clerk, { member, operatorId, orderNo, connectorCode: 'S1-1-1' }),
  );
  await bookBills(platform, { operatorId, source: 'feed', bills: [aBill(orderNo, bill)] });
  return String(id);
}
