import { defineModule } from '../define-module.ts';
import { dateRegister } from './follow-changes.ts';
import { assetChangeRoutes } from './routes.ts';

/** Changes to assets from a feed, a file or a form, together with the orders and sums that follow. */
export const assetChangesModule = defineModule({
  routes: assetChangeRoutes,
  upgrades: { register: dateRegister },
});

export { retireOmitted } from './retire-omitted.ts';
export { saveStations, type StationBatch } from './save-stations.ts';
export { lockAsset } from './lock-asset.ts';
