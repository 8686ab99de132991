import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { listOrders } from '@evcs/contract/orders';
import { matchOrders, orderListing } from '../modules/orders/queries.ts';
import { sumOrders, sumUsage } from '../modules/stats/sum-usage.ts';
import type { Db } from '../platform/db/db.ts';
import { readPage } from '../platform/db/paging.ts';
import { inSnapshot } from '../platform/db/transact.ts';
import type { Viewer } from '../platform/viewer.ts';

/** A page of orders with their totals, which come from the same roll-ups as the statistics. */
export const findOrders = (
  db: Db,
  viewer: Viewer,
  input: ParsedInputOf<typeof listOrders>,
): Promise<OutputOf<typeof listOrders>> =>
  inSnapshot(db, async (tx) => ({
    ...(await readPage(tx, orderListing(tx, viewer, input), input)),
    totals:
      input.orderNo || input.q
        ? await sumOrders(tx, matchOrders(viewer.scope, input))
        : await sumUsage(tx, viewer.scope, input),
  }));
