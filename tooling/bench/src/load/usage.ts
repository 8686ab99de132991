// The roll-ups, each summed from the one before. `evcs check` compares them with the orders.
const seconds = `date_part('epoch', ended_at - started_at)::int`;

/** Every loaded order has each figure, a connector, and no refund. */
const measures = {
  orders: 'orders',
  seconds: 'seconds',
  energy_orders: 'orders',
  energy_wh: 'wh',
  electricity_orders: 'orders',
  electricity_fen: 'electricity',
  service_orders: 'orders',
  service_fen: 'service',
  total_orders: 'orders',
  total_fen: 'electricity + service',
  refund_fen: '0',
  connector_orders: 'orders',
  connector_seconds: 'seconds',
  connector_wh: 'wh',
  unrated_orders: '0',
};

const city = 'operator_id, city_code';
const county = `${city}, county_code`;
const segment = `${county}, station_type, site_kind, equipment_type`;
const station = `${city}, county_code, station_id`;

const sumOrders = (name: string, orders: string, grain: string, dimensions: string) => `
create temporary table ${name} on commit drop as
select date_trunc('${grain}', ended_at at time zone interval '8 hours') as starts_at, ${dimensions},
  count(*)::int as orders, sum(${seconds}) as seconds, sum(energy_wh::int) as wh,
  sum(electricity_fen::int) as electricity, sum(service_fen::int) as service
from ${orders} group by 1, ${dimensions};`;

const sumAgain = (name: string, finer: string, startsAt: string, dimensions: string) => `
create temporary table ${name} on commit drop as
select ${startsAt} as starts_at, ${dimensions}, sum(orders)::int as orders, sum(seconds::int) as seconds,
  sum(wh::int) as wh, sum(electricity::int) as electricity, sum(service::int) as service
from ${finer} group by 1, ${dimensions};`;

/** In order of time, as bookings would have left them. */
const store = (table: string, grain: string, dimensions: string) => `
insert into ${table}_usage (grain, source, status, starts_at, ${dimensions}, ${Object.keys(measures).join()})
select '${grain}', 'feed', 7, starts_at, ${dimensions}, ${Object.values(measures).join()}
from ${table}_${grain} order by starts_at;`;

export function usageOfMonth(orders: string, month: string): string {
  const day = `date_trunc('day', starts_at)`;
  const first = `'${month}'::timestamp`;
  return [
    sumOrders('segment_hour', orders, 'hour', segment),
    sumAgain('segment_day', 'segment_hour', day, segment),
    sumAgain('segment_month', 'segment_day', first, segment),
    sumAgain('county_day', 'segment_day', 'starts_at', county),
    sumAgain('county_month', 'county_day', first, county),
    sumAgain('city_hour', 'segment_hour', 'starts_at', city),
    sumAgain('city_day', 'city_hour', day, city),
    sumAgain('city_month', 'city_day', first, city),
    sumOrders('station_day', orders, 'day', station),
    sumAgain('station_month', 'station_day', first, station),
    ...['hour', 'day', 'month'].map((grain) => store('segment', grain, segment)),
    ...['hour', 'day', 'month'].map((grain) => store('city', grain, city)),
    ...['day', 'month'].map((grain) => store('county', grain, county)),
    ...['day', 'month'].map((grain) => store('station', grain, station)),
  ].join('');
}
