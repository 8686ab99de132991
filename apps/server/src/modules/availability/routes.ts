import {
  getAvailability,
  getOnlineRate,
  listAvailability,
  listLongOffline,
  listReconciliation,
  listZeroEnergy,
} from '@evcs/contract/availability';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { route } from '../../transports/http/route.ts';
import { countUnjudged, longOfflineListing, zeroEnergyListing } from './idle-connectors.ts';
import { availabilityListing, readAvailability, readOnlineRate } from './queries.ts';
import { reconciliationListing, reconciliationSheet } from './reconciliation.ts';
import { availabilitySheet, longOfflineSheet, zeroEnergySheet } from './sheets.ts';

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
    extras: async (call) => ({ unknownConnectors: await countUnjudged(call, call.input) }),
    sheet: zeroEnergySheet,
  }),
  ...listRoutes(listReconciliation, {
    listing: (call) => reconciliationListing(call, call.input),
    sheet: reconciliationSheet,
  }),
];
