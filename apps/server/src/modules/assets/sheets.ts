import { detailLabels } from '@evcs/contract/asset-details';
import { assetLabels, type Station } from '@evcs/contract/assets';
import type { Connector, Pile, StatusChange } from '@evcs/contract/equipment';
import { labels, valueLabels } from '@evcs/contract/labels';
import { ownerLabels } from '@evcs/contract/owners';
import {
  connectorStatus,
  connectorType,
  type Enumeration,
  equipmentStatus,
  equipmentType,
  operatingStatus,
  siteKind,
  stationStatus,
  stationType,
} from '@evcs/domain/enums';
import { type ServiceState, serviceStateLabels } from '@evcs/domain/register';
import type { Language } from '@evcs/domain/text';
import { type SheetColumn, sheetOf, whereColumns } from '../../platform/export/sheet.ts';

const serviceColumn: SheetColumn<{ service: ServiceState }> = {
  header: assetLabels.service,
  kind: 'text',
  cell: ({ service }, language) => serviceStateLabels[service].label[language],
};

export const stationSheet = sheetOf<Station>({ zh: '充电站', en: 'Stations' }, (column) => [
  column.text({ zh: '站点编码', en: 'Station id' }, (station) => station.stationId),
  column.text(assetLabels.stationName, (station) => station.name),
  ...whereColumns,
  column.text(labels.address, (station) => station.address),
  column.number(labels.longitude, (station) => station.lng),
  column.number(labels.latitude, (station) => station.lat),
  column.code(labels.stationType, stationType, (station) => station.type),
  column.code(assetLabels.stationStatus, stationStatus, (station) => station.status),
  column.code(labels.siteKind, siteKind, (station) => station.siteKind),
  column.text(assetLabels.inServiceDate, (station) => station.inServiceOn),
  column.number(labels.pileCount, (station) => station.pileCount),
  column.number(labels.connectorCount, (station) => station.connectorCount),
  column.number(labels.totalRatedPower, (station) => station.ratedKw, 'kW'),
  column.number(assetLabels.stars, (station) => station.stars),
  column.number(assetLabels.idleConnectors, (station) => station.idleConnectors),
  column.time(assetLabels.missingSince, (station) => station.missingSince),
  serviceColumn,
  column.text(ownerLabels.code, (station) => station.ownerCode),
  column.text(ownerLabels.name, (station) => station.ownerName),
  column.text(ownerLabels.creditCode, (station) => station.ownerCreditCode),
  column.text(detailLabels.township, (station) => station.townshipCode),
  column.text(detailLabels.stationUniqueId, (station) => station.uniqueId),
  column.text(detailLabels.gridAccount, (station) => station.gridAccount),
  column.number(detailLabels.capacity, (station) => station.capacityKva, 'kVA'),
]);

function statusText(of: Enumeration, status: number | null, language: Language): string {
  if (status === null) return valueLabels.unknown[language];
  return (status === equipmentStatus.code.removed ? equipmentStatus : of).label(status)[language];
}

export const pileSheet = sheetOf<Pile>({ zh: '充电桩', en: 'Piles' }, (column) => [
  column.text(labels.pileId, (pile) => pile.pileId),
  column.text({ zh: '充电桩名称', en: 'Pile name' }, (pile) => pile.name),
  column.text(assetLabels.stationName, (pile) => pile.station.name),
  ...whereColumns,
  column.code(labels.equipmentType, equipmentType, (pile) => pile.type),
  column.text({ zh: '充电桩状态', en: 'Pile status' }, (pile, language) =>
    statusText(equipmentStatus, pile.status, language),
  ),
  column.number(labels.connectorCount, (pile) => pile.connectorCount),
  column.number(assetLabels.ratedPower, (pile) => pile.ratedKw, 'kW'),
  column.text({ zh: '充电桩投运日期', en: 'Pile in-service date' }, (pile) => pile.inServiceOn),
  column.time(labels.lastSeen, (pile) => pile.seenAt),
  serviceColumn,
  column.code(detailLabels.pileStatus, operatingStatus, (pile) => pile.reportedStatus || null),
  column.text(detailLabels.pileUniqueId, (pile) => pile.details.uniqueId),
  column.text(detailLabels.serialNumber, (pile) => pile.details.serialNumber),
]);

export const connectorSheet = sheetOf<Connector>({ zh: '充电枪', en: 'Connectors' }, (column) => [
  column.text(labels.connectorId, (connector) => connector.connectorId),
  column.text({ zh: '充电枪名称', en: 'Connector name' }, (connector) => connector.name),
  column.text(labels.pileId, (connector) => connector.pile.name),
  column.text(assetLabels.stationName, (connector) => connector.station.name),
  ...whereColumns,
  column.code(assetLabels.connectorType, connectorType, (connector) => connector.type),
  column.code(labels.equipmentType, equipmentType, (connector) => connector.equipmentType),
  column.text({ zh: '充电枪状态', en: 'Connector status' }, ({ status }, language) =>
    statusText(connectorStatus, status, language),
  ),
  column.time({ zh: '状态开始时间', en: 'In this state since' }, (connector) => connector.since),
  column.time(labels.lastSeen, (connector) => connector.seenAt),
  column.number(
    { zh: '充电枪功率', en: 'Connector power' },
    (connector) => connector.ratedKw,
    'kW',
  ),
  column.text(
    { zh: '充电枪投运日期', en: 'Connector in-service date' },
    (connector) => connector.inServiceOn,
  ),
  serviceColumn,
  column.code(
    detailLabels.connectorStatus,
    operatingStatus,
    (connector) => connector.reportedStatus || null,
  ),
  column.text(detailLabels.connectorUniqueId, (connector) => connector.details.uniqueId),
]);

export const historySheet = sheetOf<StatusChange>(
  { zh: '状态记录', en: 'Status history' },
  (column) => [
    column.text(labels.connectorId, (change) => change.connector.name),
    column.code(labels.status, connectorStatus, (change) => change.status),
    column.time(labels.startTime, (change) => change.at),
    column.time(labels.endTime, (change) => change.until),
  ],
);
