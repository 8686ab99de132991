import {
  availabilityLabels,
  type AvailabilityRow,
  type IdleConnector,
} from '@evcs/contract/availability';
import { labels, valueLabels } from '@evcs/contract/labels';
import { statsLabels } from '@evcs/contract/stats';
import { feedLabels } from '@evcs/contract/workbench';
import { connectorStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { type SheetColumn, sheetOf, whereColumns } from '../../platform/export/sheet.ts';

export const availabilitySheet = sheetOf<AvailabilityRow>(
  { zh: '可用率', en: 'Availability' },
  (column) => [
    column.text(labels.name, (row) => row.name),
    column.count(labels.stations, (row) => row.stations, 'stations'),
    column.percent(statsLabels.availability, (row) => row.availability),
    column.percent(statsLabels.unknownShare, (row) => row.unknownShare),
    column.decimal({ zh: '离线或故障时长', en: 'Offline or faulty' }, (row) => row.downHours, 'h'),
  ],
);

const idleSheet = (title: Text, since: Text, ...more: SheetColumn<IdleConnector>[]) =>
  sheetOf<IdleConnector>(title, (column) => [
    column.text(labels.connectorId, (row) => row.connectorId),
    column.text(labels.station, (row) => row.station.name),
    ...whereColumns,
    column.code(labels.status, connectorStatus, (row) => row.status),
    column.time(since, (row) => row.since),
    column.count(availabilityLabels.days, (row) => row.days),
    ...more,
  ]);

export const longOfflineSheet = idleSheet(
  { zh: '长期离线充电枪', en: 'Long offline connectors' },
  { zh: '不可用起始时间', en: 'Down since' },
  {
    header: availabilityLabels.stillCharging,
    kind: 'text',
    cell: ({ stillCharging }, language) => valueLabels[stillCharging ? 'yes' : 'no'][language],
  },
);

export const zeroEnergySheet = idleSheet(
  { zh: '零电量充电枪', en: 'Zero-energy connectors' },
  feedLabels.lastOrder,
);
