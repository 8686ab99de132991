import { defineModule } from '../define-module.ts';
import { assetChangeRoutes } from './routes.ts';

/** Changes to assets from a feed, a file or a form, together with the orders and sums that follow. */
export const assetChangesModule = defineModule({
  routes: assetChangeRoutes,
});

export { saveStations } from './save-stations.ts';
