export const sums = /* sql */ `
-- Every table here is derived: 'evcs check' verifies it, and a rebuild of the statistics makes it afresh.

-- What entered service at a station on a day, or left it, which is negative. One row of a station counts it
-- in 'stations', and one for each kind of pile that it has counts it in 'equipped_stations'.
create table station_asset_sums (
  station_id integer not null,
  operator_id text not null,
  city_code text,
  county_code text,
  station_type integer,
  site_kind integer,
  equipment_type integer,
  day date not null,
  stations integer not null,
  equipped_stations integer not null,
  piles integer not null,
  declared_piles integer not null,
  connectors integer not null,
  rated_w bigint not null
);
create index on station_asset_sums (station_id);
create index on station_asset_sums (operator_id);
create index on station_asset_sums (city_code, county_code);

-- Connectors that are not removed, by the status last reported, however long ago.
create table county_state_sums (
  operator_id text not null,
  city_code text,
  county_code text,
  equipment_type integer,
  connectors integer not null,
  idle integer not null,
  not_charging integer not null,
  charging integer not null,
  reserved integer not null,
  fault integer not null,
  offline integer not null,
  unique nulls not distinct (operator_id, city_code, county_code, equipment_type)
) with (fillfactor = 70);

create table station_state_sums (
  station_id integer not null,
  like county_state_sums,
  unique nulls not distinct (station_id, equipment_type)
) with (fillfactor = 70);

-- Two sums of station_availability: a station's month, and an operator's day in a county.
create table monthly_availability_sums (
  month date not null,
  station_id integer not null,
  total_seconds bigint not null,
  known_seconds bigint not null,
  up_seconds bigint not null,
  primary key (month, station_id)
) with (fillfactor = 80);

create table county_availability_sums (
  day date not null,
  operator_id text not null,
  city_code text,
  county_code text,
  stations integer not null,
  total_seconds bigint not null,
  known_seconds bigint not null,
  up_seconds bigint not null,
  unique nulls not distinct (day, operator_id, city_code, county_code)
);
`;
