import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { equipmentRoutes, stationRoutes } from './routes.ts';
import { pileSearch, stationSearch } from './search.ts';
import { purgeHistory, purgeHistoryJob } from './states/history.ts';
import { checkStationSums } from './sums/resum-stations.ts';
import { assetTables } from './tables.ts';

/** Stations, piles and connectors, with their live states. */
export const assetsModule = defineModule({
  routes: [...stationRoutes, ...equipmentRoutes],
  tables: assetTables,
  jobs: [worker(purgeHistoryJob, ({ db, now }) => purgeHistory(db, now()))],
  checks: [checkStationSums],
  search: [stationSearch, pileSearch],
});

export { findConnector } from './connector-queries.ts';
export { findAsset, type FoundAsset, idOfCode } from './find-asset.ts';
export { findPile } from './pile-queries.ts';
export { findStation } from './queries.ts';
export { readBoundaries } from './register/boundaries.ts';
export { locateStation } from './register/locate-station.ts';
export { markMissing } from './register/mark-missing.ts';
export { noteFirstOrders } from './register/note-first-orders.ts';
export { removeAsset, restoreAsset, setStationFlags } from './register/remove-asset.ts';
export type {
  ConnectorDraft,
  PileDraft,
  StationDraft,
  StationOutcome,
} from './register/station-draft.ts';
export { storeEquipment } from './register/store-equipment.ts';
export { stationCodeOf, storeStations } from './register/store-stations.ts';
export { liveStates, sumLiveStates } from './states/live-counts.ts';
export { idleConnectors, liveStatus } from './states/live-sql.ts';
export type { StatusReport } from './states/next-state.ts';
export { recordStatuses } from './states/record-statuses.ts';
export { readStationOverview } from './station-overview.ts';
export { rebuildStationSums, resumStations } from './sums/resum-stations.ts';
export { type OrderPlace, type Site, type SiteReference, traceSites } from './trace-sites.ts';
