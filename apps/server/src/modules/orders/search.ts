import { formatDateTime } from '@evcs/domain/time';
import { allOf, inScope, startsWith } from '../../platform/db/conditions.ts';
import { ifKnown } from '../../platform/if-known.ts';
import { detailOf, hitsPerKind, linkTo, type SearchKind } from '../../platform/registry.ts';

/** A short prefix matches millions of orders, perhaps all outside the scope. A whole number sorts first. */
const maxCandidates = 200;

export const orderSearch: SearchKind = {
  kind: 'order',
  name: { zh: '订单', en: 'Orders' },
  permission: 'order:read',
  async find(db, { scope }, text) {
    const keys = await db
      .selectFrom('orderKeys')
      .select('id')
      .where(allOf(startsWith('orderNo', text)))
      .orderBy('orderNo')
      .limit(maxCandidates)
      .execute();
    if (keys.length === 0) return [];

    const ids = keys.map(({ id }) => id);
    const rows = await db
      .selectFrom('orders')
      .innerJoin('operators', 'operators.id', 'orders.operatorId')
      .select(['orders.id', 'orderNo', 'operatorId', 'endedAt', 'operators.name'])
      .where('orders.id', 'in', ids)
      .where(inScope('orders', scope))
      .orderBy('orderNo')
      .limit(hitsPerKind)
      .execute();
    return rows.map((row) => ({
      value: row.orderNo,
      detail: detailOf(ifKnown(row.endedAt, formatDateTime), row.name),
      links: [
        linkTo('order', { id: String(row.id) }),
        linkTo('orderList', { q: row.orderNo, operatorId: row.operatorId }),
      ],
    }));
  },
};
