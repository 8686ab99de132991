import { getOrder, listOrders } from '@evcs/contract/orders';
import { findOrder } from '../../../modules/orders/queries.ts';
import { findOrders } from '../../../workflows/find-orders.ts';
import { route } from '../route.ts';

export const orderRoutes = [
  route(listOrders, ({ db, viewer, input }) => findOrders(db, viewer, input)),
  route(getOrder, ({ db, viewer, input }) => findOrder(db, viewer, input.id)),
];
