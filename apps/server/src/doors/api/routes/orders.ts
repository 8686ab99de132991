import { getOrder, listOrders } from '@evcs/contract/orders';
import { findOrder, orderListing } from '../../../modules/orders/queries.ts';
import { orderSheet } from '../../../modules/orders/sheets.ts';
import { totalOrders } from '../../../workflows/total-orders.ts';
import { listRoutes } from '../list-routes.ts';
import { route } from '../route.ts';

export const orderRoutes = [
  ...listRoutes(listOrders, {
    listing: ({ db, viewer, input }) => orderListing(db, viewer, input),
    extras: async ({ db, viewer, input }) => ({
      totals: await totalOrders(db, viewer.scope, input),
    }),
    sheet: orderSheet,
  }),
  route(getOrder, ({ db, viewer, input }) => findOrder(db, viewer, input.id)),
];
