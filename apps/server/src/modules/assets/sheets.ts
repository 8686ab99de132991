import type { Station } from '@evcs/contract/assets';
import { siteKind, stationStatus, stationType } from '@evcs/domain/enums';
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
]);
