import { watchConnectors, watchOrders } from '@evcs/contract/live';
import { route } from '../route.ts';
import { streamChanges } from '../stream-changes.ts';

export const liveRoutes = [
  route(watchConnectors, ({ live, viewer, input }) =>
    streamChanges(live, 'connectors', viewer.scope, input),
  ),
  route(watchOrders, ({ live, viewer, input }) =>
    streamChanges(live, 'orders', viewer.scope, input),
  ),
];
