import { labels } from '@evcs/contract/labels';
import * as calls from '@evcs/contract/targets';
import { metricProfiles, paceLabels } from '@evcs/domain/targets';
import { labelWithUnit } from '@evcs/domain/units';
import { download, tableOf } from '../../platform/export/download.ts';
import { sheetOf, whereColumns } from '../../platform/export/sheet.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { command, editRoute, route } from '../../transports/http/route.ts';
import { tableImportRoutes } from '../imports/index.ts';
import { targetsTable, townshipsTable, vehicleCountsTable } from './files.ts';
import { readProgress, readTargetsVersion } from './progress.ts';
import {
  countTownships,
  deleteTownship,
  placeStation,
  stationListing,
  storeTownships,
  townshipListing,
} from './townships.ts';
import { deleteVehicleCount, storeVehicleCounts, vehicleCountListing } from './vehicle-counts.ts';
import { detailLabels } from '@evcs/contract/asset-details';
import { setTargets, typeTargets } from './set-targets.ts';

const names = calls.targetLabels;

const progressSheet = sheetOf<calls.Progress>(names.targets, (column) => [
  column.text(names.regionCode, (row) => row.regionCode),
  column.text(names.region, (row) => row.regionName),
  column.text(
    names.metric,
    ({ metric }, language) =>
      labelWithUnit(metricProfiles[metric].label, metricProfiles[metric].unit)[language],
  ),
  column.number(names.baseline, (row) => row.baseline),
  column.number(names.target, (row) => row.target),
  column.number(names.actual, (row) => row.actual),
  column.percent(names.completion, (row) => row.completion),
  column.text(names.pace, ({ pace, target }, language) =>
    target === null ? names.noTarget[language] : pace && paceLabels[pace].label[language],
  ),
  column.number(names.gap, (row) => row.gap),
  column.number(names.monthlyPace, (row) => row.monthlyPace),
  column.number(names.partsTarget, (row) => row.partsTarget),
]);

const townshipSheet = sheetOf<calls.Township>(names.townships, (column) => [
  column.text(labels.city, (row) => row.cityName),
  column.text(labels.county, (row) => row.countyName),
  column.text(detailLabels.township, (row) => row.id),
  column.text(names.township, (row) => row.name),
  column.count(names.publicStations, (row) => row.stations),
]);

const stationSheet = sheetOf<calls.StationTownship>(names.publicStations, (column) => [
  ...whereColumns,
  column.text(labels.station, (row) => row.name),
  column.text(labels.address, (row) => row.address),
  column.text(names.statedCode, (row) => row.statedCode),
  column.text(names.township, (row) => row.township?.name),
]);

const vehicleCountSheet = sheetOf<calls.VehicleCount>(names.vehicleCounts, (column) => [
  column.text(names.regionCode, (row) => row.regionCode),
  column.text(names.region, (row) => row.regionName),
  column.text(names.countedOn, (row) => row.day),
  column.count(names.vehicles, (row) => row.vehicles),
  column.count(names.privatePiles, (row) => row.privatePiles),
  column.count(metricProfiles.publicPiles.label, (row) => row.publicPiles),
  column.decimal(names.vehiclesPerPile, (row) => row.vehiclesPerPile),
  column.decimal(names.vehiclesPerPublicPile, (row) => row.vehiclesPerPublicPile),
  column.number(names.kwPerVehicle, (row) => row.kwPerVehicle, 'kW'),
]);

export const targetRoutes = [
  route(calls.getTargets, (call) => readProgress(call, call.input)),
  route(calls.exportTargets, async (call) => {
    const { items } = await readProgress(call, call.input);
    const rows = items.toSorted((a, b) => a.regionCode.localeCompare(b.regionCode));
    return download(tableOf(progressSheet, [rows], call.language), call.input.format, call.now());
  }),
  editRoute(calls.saveTargets, {
    save: (call) => typeTargets(call.tx, call, call.input),
    read: (call) => readTargetsVersion(call.db, call, call.input.year),
  }),
  ...tableImportRoutes(calls.targetsImport, targetsTable, (tx, call, targets) =>
    setTargets(tx, call, call.input.year, targets),
  ),

  ...listRoutes(calls.listTownships, {
    listing: ({ db, viewer, input }) => townshipListing(db, viewer, input),
    extras: async ({ db, viewer, input }) => ({ totals: await countTownships(db, viewer, input) }),
    sheet: townshipSheet,
  }),
  command(calls.removeTownship, ({ tx, viewer, input }) => deleteTownship(tx, viewer, input.id)),
  ...tableImportRoutes(calls.townshipsImport, townshipsTable, (tx, _call, townships) =>
    storeTownships(tx, townships),
  ),
  ...listRoutes(calls.listStationTownships, {
    listing: ({ db, viewer, input }) => stationListing(db, viewer, input),
    sheet: stationSheet,
  }),
  command(calls.setTownship, ({ tx, viewer, input }) => placeStation(tx, viewer, input)),

  ...listRoutes(calls.listVehicleCounts, {
    listing: (call) => vehicleCountListing(call.db, call, call.input),
    sheet: vehicleCountSheet,
  }),
  command(calls.removeVehicleCount, (call) => deleteVehicleCount(call.tx, call, call.input.id)),
  ...tableImportRoutes(calls.vehicleCountsImport, vehicleCountsTable, (tx, _call, counts) =>
    storeVehicleCounts(tx, counts),
  ),
];
