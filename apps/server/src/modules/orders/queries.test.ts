import { maxListTotal } from '@evcs/contract/list';
import { listOrders } from '@evcs/contract/orders';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { operatorId } from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';

test('a search that matches more orders than are counted has no totals', async () => {
  await using platform = await startPlatform();
  await platform.addOperator(operatorId);
  await sql`
    with keys as (
      insert into order_keys (order_no, operator_id)
      select 'N' || n, ${operatorId} from generate_series(0, ${maxListTotal}::integer) n returning *
    )
    insert into open_orders (id, order_no, operator_id, status, source)
    select id, order_no, operator_id, -1, 'feed' from keys`.execute(platform.db);
  await sql`analyze order_keys, open_orders`.execute(platform.db);
  const admin = await platform.signedIn('admin');

  expect(await admin.call(listOrders, { q: 'N' })).toMatchObject({
    totalCapped: true,
    totals: null,
  });
  expect(await admin.call(listOrders, { q: 'N999' })).toMatchObject({
    total: 11,
    totals: { orders: 0 },
  });
  // Unlike those above, these lie close enough together to be read as a range.
  expect(await admin.call(listOrders, { q: 'N1' })).toMatchObject({ total: 1112 });
  expect(await admin.call(listOrders, { q: 'M' })).toMatchObject({ total: 0 });
  expect(await admin.call(listOrders, {})).toMatchObject({
    totalCapped: true,
    totals: { orders: 0 },
  });
});
