import { addDays, dayOf } from '@evcs/domain/time';
import type { Query } from '../api.ts';
import { query } from '../database.ts';
import { largestCity, largestOperator } from '../load/parties.ts';
import type { Site } from '../part.ts';

/** Records that every account can see, from the middle of their tables. */
export async function findExamples({ url, size }: Site) {
  const [found] = await query<Record<Example, string>>(
    url,
    `select orders.station_id as station, named_station as "stationCode", pile_id as pile, pile_code as "pileCode",
      connector_id as connector, connector_code as "connectorCode", orders.id as order, order_no as "orderNo",
      member_id as member, phone, (select max(id) from subsidies) as subsidy,
      (select min(id) from audit_entries where kind = 'change') as entry, (select min(vin) from vehicles) as vehicle,
      (select min(id) from rectifications where operator_id = $1 and city_code = $2 and number is not null) as notice,
      (select min(id) from audit_findings where operator_id = $1 and city_code = $2) as finding,
      (select min(id) from assessments where status <> 'provisional') as assessment,
      (select min(id) from grant_programmes) as programme,
      (select floor(extract(epoch from at) * 1000) || '-' || id from message_log
        where operator_id = $1 and not brief order by at limit 1) as message
    from booked_orders orders join connectors on connectors.id = connector_id
      join member_orders on order_id = orders.id join members on members.id = member_id
    where orders.operator_id = $1 and city_code = $2 and orders.station_id > $3
    order by orders.station_id, orders.id desc limit 1`,
    [largestOperator, largestCity, size.stations / 4],
  );
  if (!found) throw new Error('The loaded data has no order to take as an example.');
  return found;
}

type Example =
  | `${'station' | 'pile' | 'connector'}${'' | 'Code'}`
  | ('order' | 'orderNo' | 'member' | 'phone' | 'subsidy' | 'entry' | 'vehicle' | 'message')
  | ('notice' | 'finding' | 'assessment' | 'programme');
export type Examples = Record<Example, string>;

const today = dayOf(new Date());

/** What a path cannot go without, by how it starts. */
export const requiredOf = (the: Examples): Record<string, Query> => ({
  '/stations/{id}': { id: the.station },
  '/piles/{id}': { id: the.pile },
  '/connectors/{id}': { id: the.connector },
  '/status-history': { of: 'connector', asset: the.connector },
  '/orders/{id}': { id: the.order },
  // These records are made by the parts `supervision`, `assessment` and `grants`.
  ...(the.notice && { '/rectifications/{id}': { id: the.notice } }),
  ...(the.finding && {
    '/audit-findings/{id}': { id: the.finding },
    '/audit-finding-orders': { finding: the.finding },
  }),
  ...(the.assessment && {
    '/assessments/{id}': { id: the.assessment },
    '/assessment-scores/{id}': { id: `${the.assessment}-${the.station}` },
  }),
  ...(the.programme && { '/grant-programmes/{id}': { id: the.programme } }),
  '/map/names': { ids: the.station },
  '/payments/{id}': { id: the.order },
  '/operators/{id}': { id: largestOperator },
  '/links/{id}': { id: largestOperator },
  '/workbench/days': { operatorId: largestOperator },
  '/workbench/stations': { operatorId: largestOperator },
  '/members/{id}': { id: the.member },
  '/member-orders': { member: the.member },
  '/wallet-entries': { member: the.member },
  '/subsidies/{id}': { id: the.subsidy },
  '/subsidy-rules/preview': { basis: 1, result: 1, value: 1, budget: 10_000 },
  '/messages/{id}': { id: the.message },
  '/system-log/{id}': { id: the.entry },
  '/vehicles/{id}': { id: the.vehicle, day: today },
  '/targets/{year}': { year: today.slice(0, 4) },
  '/menus/{audience}': { audience: 'operations' },
  '/permissions': { audience: 'operations' },
  '/tasks/preview': { schedule: '0 3 * * *' },
});

/** Each is tried on every path that takes it. */
export const commonFilters: Record<string, Query> = {
  'a city': { cityCode: largestCity },
  'a county': { countyCode: '330106' },
  'an operator': { operatorId: largestOperator },
  'a small operator': { operatorId: 'BENCH0020' },
  'a month': { from: addDays(today, -30), to: addDays(today, -1) },
};

/** What people would search for and filter by, on particular paths. */
export const particularFilters = (the: Examples): Record<string, Record<string, Query>> => ({
  '/search/getList': {
    'a word': { q: '人民医院' },
    'a pile': { q: the.pileCode },
    'an order': { q: the.orderNo },
    'a phone': { q: the.phone },
    'a few letters': { q: 'BEN' },
  },
  '/stations': { 'a word': { q: '人民医院' }, 'a code': { q: the.stationCode } },
  '/piles': {
    'a code': { q: the.pileCode },
    'a station': { station: the.station },
    faulty: { status: 255 },
  },
  '/connectors': {
    'a code': { q: the.connectorCode },
    'a station': { station: the.station },
    charging: { status: 3 },
    faulty: { status: 255 },
  },
  '/connectors/board': { 'a station': { station: the.station } },
  '/orders': {
    'a number': { q: the.orderNo },
    'a day’s numbers': { q: the.orderNo.slice(0, 15) },
    'a few letters': { q: 'BEN' },
    'a station': { station: the.station },
    'a connector': { connector: the.connector },
    refunded: { status: 8 },
    'from files': { source: 'file' },
    'in conflict': { conflict: 'waiting' },
  },
  '/members': { 'a name': { q: '王伟' }, 'a phone': { q: the.phone } },
  '/wallets': { 'a phone': { q: the.phone }, 'in debt': { debt: 'unpaid' } },
  '/recharges': { 'a phone': { q: the.phone } },
  '/subsidies': { 'an order': { q: the.orderNo }, waiting: { status: 0 } },
  '/messages': { 'an order': { q: the.orderNo }, refused: { result: 'refused' } },
  '/system-log': { 'a subject': { q: 'S0000300' }, 'an account': { username: 'gov' } },
  '/vehicles': { 'a VIN': { q: the.vehicle } },
  '/stats/analysis': { 'by station': { by: 'station', ...commonFilters['a month'] } },
  '/stats': { 'by county and day': { by: 'county', period: 'day', ...commonFilters['a month'] } },
});
