import { worker } from '../../platform/jobs/job-kind.ts';
import { defineModule } from '../define-module.ts';
import { startServiceJob } from './register/refresh-service.ts';
import { equipmentRoutes, stationRoutes } from './routes.ts';
import { pileSearch, stationSearch } from './search.ts';
import { purgeHistory, purgeHistoryJob } from './states/history.ts';
import { checkStationSums, startService } from './sums/resum-stations.ts';
import { assetTables } from './tables.ts';

/** Stations, piles and connectors, with their live states. */
export const assetsModule = defineModule({
  routes: [...stationRoutes, ...equipmentRoutes],
  tables: assetTables,
  jobs: [
    worker(purgeHistoryJob, ({ db, now }) => purgeHistory(db, now())),
    worker(startServiceJob, startService),
  ],
  checks: [checkStationSums],
  search: [stationSearch, pileSearch],
});

export { findConnector } from './connector-queries.ts';
export { findAsset, type FoundAsset, idOfCode } from './find-asset.ts';
export { applyCorrection, dismissDate, startOfCorrection } from './history/correct-change.ts';
export { noteOrders } from './history/note-orders.ts';
export { always } from './history/periods.ts';
export { requireChange } from './history/queries.ts';
export {
  type ChangeOrigin,
  noteAffected,
  recordChanges,
  refreshChanges,
} from './history/record-changes.ts';
export { withLinkedStations } from './history/store-periods.ts';
export {
  atStation,
  bareNumber,
  isLocalConnector,
  isLocalPile,
  LocalNumbers,
  plainNumber,
} from './local-numbers.ts';
export { type AssetCodes, type AssetMatch, loadAssetMatcher } from './match-assets.ts';
export { findPile } from './pile-queries.ts';
export { findStation } from './queries.ts';
export { readBoundaries } from './register/boundaries.ts';
export { locateStation } from './register/locate-station.ts';
export {
  removeAsset,
  restoreAsset,
  setStationFlags,
  setStationStars,
} from './register/remove-asset.ts';
export {
  askIfTooMuch,
  closeRetirement,
  findOmitted,
  markMissing,
  type PulledList,
  retire,
  selectRetirements,
} from './register/retire.ts';
export type {
  ConnectorDraft,
  PileDraft,
  StationDraft,
  StationOutcome,
} from './register/station-draft.ts';
export { storeEquipment } from './register/store-equipment.ts';
export { isDerivedStationCode, stationCodeOf, storeStations } from './register/store-stations.ts';
export { liveStates, sumLiveStates } from './states/live-counts.ts';
export { idleConnectors, liveStatus } from './states/live-sql.ts';
export type { StatusReport } from './states/next-state.ts';
export { recordStatuses } from './states/record-statuses.ts';
export { readStationOverview } from './station-overview.ts';
export { rebuildStationSums, resumStations } from './sums/resum-stations.ts';
export { storeTariffs } from './tariffs/store-tariffs.ts';
export { type OrderPlace, type Site, type SiteReference, traceSites } from './trace-sites.ts';
