import {
  acceptConflict,
  acceptHeldBill,
  cancelHeldBill,
  closeSilentOrder,
  dismissConflict,
  stopCharge,
} from '@evcs/contract/order-changes';
import { getOrder, listActiveOrders, listOrderDisputes, listOrders } from '@evcs/contract/orders';
import { activeListing, countActive } from '../../../modules/orders/active-orders.ts';
import { describeOrder } from '../../../modules/orders/describe-order.ts';
import { disputeListing } from '../../../modules/orders/disputes.ts';
import { orderListing } from '../../../modules/orders/queries.ts';
import { activeOrderSheet, disputeSheet, orderSheet } from '../../../modules/orders/sheets.ts';
import { inSnapshot } from '../../../platform/db/transact.ts';
import {
  acceptConflicting,
  acceptHeld,
  cancelHeld,
  closeSilent,
  dismissConflicting,
} from '../../../workflows/orders/correct-orders.ts';
import { stopOrder } from '../../../workflows/orders/stop-order.ts';
import { totalOrders } from '../../../workflows/orders/total-orders.ts';
import { listRoutes } from '../list-routes.ts';
import { command, route } from '../route.ts';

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
];
