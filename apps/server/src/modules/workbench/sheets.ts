import type { Feed, FeedStation } from '@evcs/contract/workbench';
import { stationHealthProfiles } from '@evcs/domain/feed-health';
import { sheetOf } from '../../platform/export/sheet.ts';

export const feedSheet = sheetOf<Feed>({ zh: '数据接入情况', en: 'Feed health' }, (column) => [
  column.text('运营商编码', 'Operator id', (row) => row.operatorId),
  column.text('运营商', 'Operator', (row) => row.operatorName),
  column.time('最近状态', 'Last status', (row) => row.lastStatusAt),
  column.time('最近账单', 'Last bill', (row) => row.lastBillAt),
  column.count('收到报文', 'Messages received', (row) => row.received),
  column.count('拒收报文', 'Messages refused', (row) => row.refused),
  column.count('挂起账单', 'Bills held', (row) => row.held),
  column.count('入账账单', 'Bills booked', (row) => row.booked),
  column.count('当日订单', 'Orders of the day', (row) => row.orders),
  column.count('上周同日', 'A week ago', (row) => row.weekAgo),
  column.percent('较上周同日', 'Against a week ago', (row) => row.change),
  column.count('账单中断站点', 'Stations that lost bills', (row) => row.lostStations),
]);

export const feedStationSheet = sheetOf<FeedStation>(
  { zh: '各站账单情况', en: 'Bills by station' },
  (column) => [
    column.text('充电站编码', 'Station id', (row) => row.stationId),
    column.text('充电站', 'Station', (row) => row.name),
    column.text('地市', 'City', (row) => row.cityName),
    column.text('区县', 'County', (row) => row.countyName),
    column.text(
      '账单情况',
      'Bills',
      (row, language) => stationHealthProfiles[row.health].label[language],
    ),
    column.count('当日订单', 'Orders of the day', (row) => row.orders),
    column.count('上周同日', 'A week ago', (row) => row.weekAgo),
    column.percent('较上周同日', 'Against a week ago', (row) => row.change),
    column.time('最近订单', 'Last order', (row) => row.lastOrderAt),
  ],
);
