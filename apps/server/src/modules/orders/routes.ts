import { watchOrders } from '@evcs/contract/live';
import { startCharge } from '@evcs/contract/member-orders';
import {
  acceptConflict,
  acceptHeldBill,
  cancelHeldBill,
  closeSilentOrder,
  dismissConflict,
  stopCharge,
} from '@evcs/contract/order-changes';
import { getOrder, listActiveOrders, listOrderDisputes, listOrders } from '@evcs/contract/orders';
import { refundOrder } from '@evcs/contract/wallets';
import { inSnapshot } from '../../platform/db/transact.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { attemptOf, command, keyed, route } from '../../transports/http/route.ts';
import { streamChanges } from '../../transports/http/stream-changes.ts';
import { activeListing, countActive } from './active-orders.ts';
import { startChargeFor } from './control/start-charge.ts';
import { stopOrder } from './control/stop-order.ts';
import {
  acceptConflicting,
  acceptHeld,
  cancelHeld,
  closeSilent,
  dismissConflicting,
} from './corrections/correct-orders.ts';
import { describeOrder } from './describe-order.ts';
import { disputeListing } from './disputes/disputes.ts';
import { orderListing } from './queries.ts';
import { refund } from './settlement/refund-order.ts';
import { activeOrderSheet, disputeSheet, orderSheet } from './sheets.ts';
import { totalOrders } from './total-orders.ts';

export const orderRoutes = [
  ...listRoutes(listOrders, {
    listing: ({ db, viewer, input }) => orderListing(db, viewer, input),
    extras: async ({ db, viewer, input }, { totalCapped }) => ({
      // No roll-up holds a search by number, and a few letters can match every order there is.
      totals: input.q && totalCapped ? null : await totalOrders(db, viewer.scope, input),
    }),
    sheet: orderSheet,
  }),
  ...listRoutes(listActiveOrders, {
    listing: ({ db, viewer, input }) => activeListing(db, viewer, input),
    extras: ({ db, viewer, input }) => countActive(db, viewer, input),
    sheet: activeOrderSheet,
  }),
  ...listRoutes(listOrderDisputes, {
    listing: ({ db, viewer, input }) => disputeListing(db, viewer.scope, input),
    sheet: disputeSheet,
  }),
  route(getOrder, ({ db, viewer, input }) =>
    inSnapshot(db, (tx) => describeOrder(tx, viewer, input.id)),
  ),
  command(acceptHeldBill, acceptHeld),
  command(cancelHeldBill, cancelHeld),
  command(closeSilentOrder, closeSilent),
  command(acceptConflict, acceptConflicting),
  command(dismissConflict, dismissConflicting),
  route(stopCharge, stopOrder),
  route(watchOrders, ({ live, viewer, input }) =>
    streamChanges(live, 'orders', viewer.scope, input),
  ),
  keyed(route(startCharge, (call) => startChargeFor(call, attemptOf(startCharge, call)))),
  command(refundOrder, ({ tx, input, ...context }) => refund(tx, context, input)),
];
