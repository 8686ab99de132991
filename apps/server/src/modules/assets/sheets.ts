import type { Station } from '@evcs/contract/assets';
import type { Connector, Pile, StatusChange } from '@evcs/contract/equipment';
import {
  connectorStatus,
  connectorType,
  type Enumeration,
  equipmentStatus,
  equipmentType,
  siteKind,
  stationStatus,
  stationType,
} from '@evcs/domain/enums';
import type { Language } from '@evcs/domain/text';
import { sheetOf, whereColumns } from '../../platform/export/sheet.ts';

export const stationSheet = sheetOf<Station>({ zh: '充电站', en: 'Stations' }, (column) => [
  column.text('站点编码', 'Station id', (station) => station.stationId),
  column.text('站点名称', 'Station name', (station) => station.name),
  ...whereColumns,
  column.text('地址', 'Address', (station) => station.address),
  column.number('经度', 'Longitude', (station) => station.lng),
  column.number('纬度', 'Latitude', (station) => station.lat),
  column.code('站点类型', 'Station type', stationType, (station) => station.type),
  column.code('站点状态', 'Station status', stationStatus, (station) => station.status),
  column.code('建设场所', 'Site kind', siteKind, (station) => station.siteKind),
  column.text('投运日期', 'In-service date', (station) => station.inServiceOn),
  column.number('充电桩数量', 'Piles', (station) => station.pileCount),
  column.number('充电枪数量', 'Connectors', (station) => station.connectorCount),
  column.number('额定总功率（kW）', 'Total rated power (kW)', (station) => station.ratedKw),
  column.number('星级', 'Stars', (station) => station.stars),
  column.number('空闲枪数', 'Idle connectors', (station) => station.idleConnectors),
  column.time('同步缺失时间', 'Missing since', (station) => station.missingSince),
]);

function statusText(of: Enumeration, status: number | null, language: Language): string {
  if (status === null) return { zh: '未知', en: 'Unknown' }[language];
  return (status === equipmentStatus.code.removed ? equipmentStatus : of).label(status)[language];
}

export const pileSheet = sheetOf<Pile>({ zh: '充电桩', en: 'Piles' }, (column) => [
  column.text('充电桩编码', 'Pile id', (pile) => pile.pileId),
  column.text('充电桩名称', 'Pile name', (pile) => pile.name),
  column.text('站点名称', 'Station name', (pile) => pile.station.name),
  ...whereColumns,
  column.code('设备类型', 'Equipment type', equipmentType, (pile) => pile.type),
  column.text('充电桩状态', 'Pile status', (pile, language) =>
    statusText(equipmentStatus, pile.status, language),
  ),
  column.number('充电枪数量', 'Connectors', (pile) => pile.connectorCount),
  column.number('额定功率（kW）', 'Rated power (kW)', (pile) => pile.ratedKw),
  column.text('充电桩投运日期', 'Pile in-service date', (pile) => pile.inServiceOn),
  column.time('最近上报', 'Last seen', (pile) => pile.seenAt),
]);

export const connectorSheet = sheetOf<Connector>({ zh: '充电枪', en: 'Connectors' }, (column) => [
  column.text('充电枪编码', 'Connector id', (connector) => connector.connectorId),
  column.text('充电枪名称', 'Connector name', (connector) => connector.name),
  column.text('充电桩编码', 'Pile id', (connector) => connector.pile.name),
  column.text('站点名称', 'Station name', (connector) => connector.station.name),
  ...whereColumns,
  column.code('接口类型', 'Connector type', connectorType, (connector) => connector.type),
  column.code('设备类型', 'Equipment type', equipmentType, (connector) => connector.equipmentType),
  column.text('充电枪状态', 'Connector status', ({ status }, language) =>
    statusText(connectorStatus, status, language),
  ),
  column.time('状态开始时间', 'In this state since', (connector) => connector.since),
  column.time('最近上报', 'Last seen', (connector) => connector.seenAt),
  column.number('充电枪功率（kW）', 'Connector power (kW)', (connector) => connector.ratedKw),
  column.text('充电枪投运日期', 'Connector in-service date', (connector) => connector.inServiceOn),
]);

export const historySheet = sheetOf<StatusChange>(
  { zh: '状态记录', en: 'Status history' },
  (column) => [
    column.text('充电枪编码', 'Connector id', (change) => change.connector.name),
    column.code('状态', 'Status', connectorStatus, (change) => change.status),
    column.time('开始时间', 'Start time', (change) => change.at),
    column.time('结束时间', 'End time', (change) => change.until),
  ],
);
