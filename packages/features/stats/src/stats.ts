import type { OutputOf } from '@evcs/contract/endpoint';
import { labels } from '@evcs/contract/labels';
import type { getAnalysis, PeriodFigures, StatsGrouping } from '@evcs/contract/stats';
import { changeQuery, type Query } from '@evcs/ui';

export type Stats = OutputOf<typeof getAnalysis>;

/** Each grouping's name, and the filter that picks out one of its groups. */
export const groupings = {
  city: { key: 'cityCode', label: labels.city },
  county: { key: 'countyCode', label: labels.county },
  operator: { key: 'operatorId', label: labels.operator },
  station: { key: 'station', label: labels.station },
  owner: { key: 'owner', label: labels.owner },
  stationType: { key: 'stationType', label: labels.stationType },
  siteKind: { key: 'siteKind', label: labels.siteKind },
} as const satisfies Record<StatsGrouping, unknown>;

/** The filter that picks out one group. There is none for orders of unknown place. */
export const groupQuery = (by: StatsGrouping, key: string): Query | undefined =>
  key === 'unknown' ? undefined : { [groupings[by].key]: key };

/** Only the city, county and operator of a query. */
export const whereOf = ({ cityCode, countyCode, operatorId }: Query): Query =>
  changeQuery({}, { cityCode, countyCode, operatorId });

/** The range and filters of a query, which the order list and every statistics screen take alike. */
export const questionOf = (query: Query): Query =>
  changeQuery(query, {
    by: undefined,
    period: undefined,
    sort: undefined,
    page: undefined,
    pageSize: undefined,
  });

/** The station list's query for the stations that a question counts at its end. */
export const stationQuery = (query: Query): Query =>
  changeQuery(whereOf(query), {
    owner: query.owner,
    type: query.stationType,
    siteKind: query.siteKind,
    equipmentType: query.equipmentType,
    inServiceAt: query.to,
  });

/** Where the records cover nothing, counts of zero say nothing, and are shown as unknown. */
export const orUnknown = <Row extends PeriodFigures>(
  row: Row,
): Omit<Row, keyof PeriodFigures> & PeriodFigures =>
  row.isCovered
    ? row
    : { ...row, orders: null, chargingHours: null, refundAmount: null, ordersWithoutAmount: null };
