import {
  getAvailability,
  getOnlineRate,
  listAvailability,
  listLongOffline,
  listReconciliation,
  listZeroEnergy,
} from '@evcs/contract/availability';
import {
  longOfflineListing,
  zeroEnergyListing,
} from '../../../modules/stats/availability/idle-connectors.ts';
import {
  availabilityListing,
  readAvailability,
  readOnlineRate,
} from '../../../modules/stats/availability/queries.ts';
import {
  availabilitySheet,
  longOfflineSheet,
  zeroEnergySheet,
} from '../../../modules/stats/availability/sheets.ts';
import {
  reconciliationListing,
  reconciliationSheet,
} from '../../../modules/stats/reconciliation.ts';
import { listRoutes } from '../list-routes.ts';
import { route } from '../route.ts';

export const availabilityRoutes = [
  route(getAvailability, (call) => readAvailability(call, call.input)),
  route(getOnlineRate, (call) => readOnlineRate(call, call.input)),
  ...listRoutes(listAvailability, {
    listing: (call) => availabilityListing(call, call.input),
    sheet: availabilitySheet,
  }),
  ...listRoutes(listLongOffline, {
    listing: (call) => longOfflineListing(call, call.input),
    sheet: longOfflineSheet,
  }),
  ...listRoutes(listZeroEnergy, {
    listing: (call) => zeroEnergyListing(call, call.input),
    sheet: zeroEnergySheet,
  }),
  ...listRoutes(listReconciliation, {
    listing: (call) => reconciliationListing(call, call.input),
    sheet: reconciliationSheet,
  }),
];
