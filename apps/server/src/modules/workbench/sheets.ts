import { labels } from '@evcs/contract/labels';
import { type Feed, feedLabels, type FeedStation } from '@evcs/contract/workbench';
import { stationHealthProfiles } from '@evcs/domain/feed-health';
import { sheetOf } from '../../platform/export/sheet.ts';

export const feedSheet = sheetOf<Feed>({ zh: '数据接入情况', en: 'Feed health' }, (column) => [
  column.text(labels.operatorId, (row) => row.operatorId),
  column.text(labels.operator, (row) => row.operatorName),
  column.time(feedLabels.lastStatus, (row) => row.lastStatusAt),
  column.time(labels.lastBill, (row) => row.lastBillAt),
  column.count({ zh: '收到报文', en: 'Messages received' }, (row) => row.received),
  column.count({ zh: '拒收报文', en: 'Messages refused' }, (row) => row.refused),
  column.count({ zh: '挂起账单', en: 'Bills held' }, (row) => row.held),
  column.count({ zh: '入账账单', en: 'Bills booked' }, (row) => row.booked),
  column.count(feedLabels.ordersOfTheDay, (row) => row.orders),
  column.count(feedLabels.weekAgo, (row) => row.weekAgo),
  column.percent(feedLabels.againstWeekAgo, (row) => row.change),
  column.count(feedLabels.stationsThatLostBills, (row) => row.lostStations),
  column.text(feedLabels.filesUpTo, (row) => row.dataUpTo),
]);

export const feedStationSheet = sheetOf<FeedStation>(
  { zh: '各站账单情况', en: 'Bills by station' },
  (column) => [
    column.text(labels.stationId, (row) => row.stationId),
    column.text(labels.station, (row) => row.name),
    column.text(labels.city, (row) => row.cityName),
    column.text(labels.county, (row) => row.countyName),
    column.text(
      feedLabels.bills,
      (row, language) => stationHealthProfiles[row.health].label[language],
    ),
    column.count(feedLabels.ordersOfTheDay, (row) => row.orders),
    column.count(feedLabels.weekAgo, (row) => row.weekAgo),
    column.percent(feedLabels.againstWeekAgo, (row) => row.change),
    column.time(feedLabels.lastOrder, (row) => row.lastOrderAt),
  ],
);
