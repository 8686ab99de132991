import type { AvailabilityRow, IdleConnector } from '@evcs/contract/availability';
import { connectorStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { sheetOf, whereColumns } from '../../platform/export/sheet.ts';

export const availabilitySheet = sheetOf<AvailabilityRow>(
  { zh: '可用率', en: 'Availability' },
  (column) => [
    column.text('名称', 'Name', (row) => row.name),
    column.count('充电站（座）', 'Stations', (row) => row.stations),
    column.percent('可用率', 'Availability', (row) => row.availability),
    column.percent('状态未知占比', 'Unknown share', (row) => row.unknownShare),
    column.decimal('离线或故障时长（小时）', 'Offline or faulty (h)', (row) => row.downHours),
  ],
);

const idleSheet = (title: Text, since: Text) =>
  sheetOf<IdleConnector>(title, (column) => [
    column.text('充电枪编码', 'Connector id', (row) => row.connectorId),
    column.text('充电站', 'Station', (row) => row.station.name),
    ...whereColumns,
    column.code('状态', 'Status', connectorStatus, (row) => row.status),
    column.time(since.zh, since.en, (row) => row.since),
    column.count('持续天数', 'Days', (row) => row.days),
  ]);

export const longOfflineSheet = idleSheet(
  { zh: '长期离线充电枪', en: 'Long offline connectors' },
  { zh: '不可用起始时间', en: 'Down since' },
);

export const zeroEnergySheet = idleSheet(
  { zh: '零电量充电枪', en: 'Zero-energy connectors' },
  { zh: '最近订单', en: 'Last order' },
);
