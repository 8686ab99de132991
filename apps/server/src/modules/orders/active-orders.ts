import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { ActiveOrder, listActiveOrders } from '@evcs/contract/orders';
import { formatKwh } from '@evcs/domain/energy';
import { sum } from 'es-toolkit/math';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/db/bulk.ts';
import { allOf, equals, hasId, inScope, startsWith } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Viewer } from '../../platform/viewer.ts';
import { lookups, type OrderRow, presentWithReadings } from './present-order.ts';
import { activeStatuses } from './state-machine.ts';
import type { OpenOrder } from './tables.ts';

type Filters = ParsedInputOf<typeof listActiveOrders>;

const inAnyStatus = (db: Db, { scope }: Viewer, filters: Filters) =>
  db
    .selectFrom('openOrders as orders')
    .where(
      allOf(
        isAnyOf('orders.status', activeStatuses),
        inScope('orders', scope, filters),
        startsWith('orders.orderNo', filters.q),
        filters.station ? hasId('orders.stationId', filters.station) : undefined,
      ),
    );

export const activeListing = (
  db: Db,
  viewer: Viewer,
  filters: Filters,
): Listing<
  OrderRow & OpenOrder,
  ActiveOrder,
  'startTime' | 'energyKwh' | 'soc' | 'lastSeenAt'
> => ({
  rows: inAnyStatus(db, viewer, filters)
    .where(allOf(equals('orders.status', filters.status)))
    .selectAll('orders')
    .select(lookups),
  sorts: { startTime: 'startedAt', energyKwh: 'energyWh', soc: 'soc', lastSeenAt: 'lastSeenAt' },
  defaultSort: '-startTime',
  tieBreaker: 'id',
  isKeyed: true,
  present: (row) => presentWithReadings(row, viewer),
});

export async function countActive(
  db: Db,
  viewer: Viewer,
  filters: Filters,
): Promise<Pick<OutputOf<typeof listActiveOrders>, 'counts' | 'energyKwh'>> {
  const groups = await inAnyStatus(db, viewer, filters)
    .select([
      'status',
      sql<number>`count(*)`.as('orders'),
      sql<number | null>`sum(energy_wh)::bigint`.as('energyWh'),
    ])
    .groupBy('status')
    .execute();
  const energies = groups
    .filter(({ status }) => status === (filters.status ?? status))
    .flatMap(({ energyWh }) => energyWh ?? []);
  return {
    counts: activeStatuses.map((status) => ({
      status,
      orders: groups.find((group) => group.status === status)?.orders ?? 0,
    })),
    energyKwh: energies.length > 0 ? formatKwh(sum(energies)) : null,
  };
}
