export const usage = /* sql */ `
-- Sums of booked orders. 'starts_at' is Shanghai's wall clock, and 'grain' an hour, a day or a month.
-- The '*_orders' columns count the orders that have that value, which tells unknown from zero.
create table city_usage (
  grain text not null,
  starts_at timestamp not null,
  operator_id text not null,
  city_code text,
  source text not null,
  status integer not null,
  orders bigint not null,
  seconds bigint not null,
  energy_orders bigint not null,
  energy_wh bigint not null,
  electricity_orders bigint not null,
  electricity_fen bigint not null,
  service_orders bigint not null,
  service_fen bigint not null,
  total_orders bigint not null,
  total_fen bigint not null,
  refund_fen bigint not null,
  -- The part on known connectors, which is all that utilisation counts.
  connector_orders bigint not null,
  connector_seconds bigint not null,
  -- Power utilisation also leaves out the connectors of no stated power: their energy is not in here.
  connector_wh bigint not null,
  unrated_orders bigint not null,
  constraint city_usage_key unique nulls not distinct
    (grain, starts_at, operator_id, city_code, source, status)
) with (fillfactor = 80);

create table county_usage (
  like city_usage,
  county_code text,
  constraint county_usage_key unique nulls not distinct
    (grain, starts_at, operator_id, city_code, source, status, county_code)
) with (fillfactor = 80);

create table segment_usage (
  like city_usage,
  county_code text,
  station_type integer,
  site_kind integer,
  equipment_type integer,
  constraint segment_usage_key unique nulls not distinct
    (grain, starts_at, operator_id, city_code, source, status, county_code, station_type, site_kind, equipment_type)
) with (fillfactor = 80);

create table station_usage (
  like city_usage,
  county_code text,
  station_id integer,
  constraint station_usage_key unique nulls not distinct
    (station_id, grain, starts_at, operator_id, city_code, source, status, county_code)
) with (fillfactor = 80);
create index on station_usage (operator_id, grain, starts_at);
`;
