import { alarmLabels } from '@evcs/contract/alarms';
import {
  type EquipmentAlarm,
  equipmentAlarmLabels,
  listEquipmentAlarms,
} from '@evcs/contract/equipment-alarms';
import { labels } from '@evcs/contract/labels';
import { watchEquipmentAlarms } from '@evcs/contract/live';
import { equipmentAlarmLevel } from '@evcs/domain/enums';
import { sheetOf, whereColumns } from '../../platform/export/sheet.ts';
import { listRoutes } from '../../transports/http/list-routes.ts';
import { route } from '../../transports/http/route.ts';
import { streamChanges } from '../../transports/http/stream-changes.ts';
import { equipmentAlarmListing } from './queries.ts';

const sheet = sheetOf<EquipmentAlarm>(equipmentAlarmLabels.equipmentAlarms, (column) => [
  column.time(alarmLabels.raisedAt, (row) => row.raisedAt),
  column.time(equipmentAlarmLabels.clearedAt, (row) => row.clearedAt),
  column.code(equipmentAlarmLabels.level, equipmentAlarmLevel, (row) => row.level),
  column.text(equipmentAlarmLabels.code, (row) => row.code),
  column.count(equipmentAlarmLabels.type, (row) => row.type),
  column.text(equipmentAlarmLabels.note, (row) => row.note),
  column.text(labels.stationFullName, (row) => row.station?.name),
  column.text(labels.stationId, (row) => row.stationId),
  column.text(labels.pileId, (row) => row.pileId),
  column.text(labels.connectorId, (row) => row.connectorId),
  ...whereColumns,
]);

export const equipmentAlarmRoutes = [
  ...listRoutes(listEquipmentAlarms, {
    listing: ({ db, viewer, input }) => equipmentAlarmListing(db, viewer, input),
    sheet,
  }),
  route(watchEquipmentAlarms, ({ live, viewer, input }) =>
    streamChanges(live, 'equipmentAlarms', viewer.scope, input),
  ),
];
