const measures = [
  'spread_seconds',
  'spread_wh',
  ...['electricity', 'service', 'total'].flatMap((money) => [
    `priced_${money}_fen`,
    `priced_${money}_wh`,
  ]),
];
const addMeasures = measures.map((name) => `add ${name} bigint not null`).join(', ');
const city = 'grain, starts_at, operator_id, city_code, source, status';
const kinds = 'station_type, site_kind, equipment_type, owner_id';

export const figures = /* sql */ `
-- The sums gain measures and dimensions, so the next start makes them again from the orders and the assets.
truncate city_usage, county_usage, segment_usage, station_usage, station_asset_sums;
insert into pending_upgrades select 'sums' where exists (select from stations) or exists (select from booked_orders);

alter table city_usage ${addMeasures};
alter table county_usage ${addMeasures};
alter table segment_usage ${addMeasures}, add owner_id text,
  drop constraint segment_usage_key,
  add constraint segment_usage_key unique nulls not distinct (${city}, county_code, ${kinds});
alter table station_usage ${addMeasures},
  add station_type integer, add site_kind integer, add equipment_type integer, add owner_id text,
  drop constraint station_usage_key,
  add constraint station_usage_key unique nulls not distinct (station_id, ${city}, county_code, ${kinds});

-- An order's part in each band counts here as if it were an order of its own.
create table band_usage (
  like segment_usage,
  band text not null,
  constraint band_usage_key unique nulls not distinct (${city}, county_code, ${kinds}, band)
) with (fillfactor = 80);

-- Finds each operator's first and last day.
create index on city_usage (operator_id, starts_at) where grain = 'day';

create table load_usage (
  grain text not null,
  starts_at timestamp not null,
  operator_id text not null,
  city_code text,
  spread_wh bigint not null,
  ${Array.from({ length: 24 }, (_, hour) => `wh${hour} bigint not null`).join(', ')},
  constraint load_usage_key unique nulls not distinct (grain, starts_at, operator_id, city_code)
) with (fillfactor = 80);

-- Finds the few orders that were under way on a day and ended more than a day later.
create index on booked_orders (ended_at) where ended_at - started_at > interval '1 day';

alter table station_asset_sums
  add owner_id text, add stations_without_piles integer not null, add piles_without_power integer not null;
`;
