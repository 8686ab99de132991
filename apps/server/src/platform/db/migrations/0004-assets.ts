export const assets = /* sql */ `
-- 'code' is the operator's own id for an asset. 'first_active_on' is the earlier of when it was
-- first seen and its first order.
create table stations (
  id integer primary key generated always as identity,
  operator_id text not null references operators,
  code text not null,
  name text not null,
  city_code text,
  county_code text,
  township_code text,
  address text,
  lng float8,
  lat float8,
  type integer,
  site_kind integer,
  reported_status integer not null,
  details jsonb not null,
  declared_piles integer,
  declared_dc_piles integer,
  declared_ac_piles integer,
  listed_piles integer not null default 0,
  pile_count integer generated always as (coalesce(nullif(listed_piles, 0), declared_piles)) stored,
  connector_count integer,
  rated_w bigint,
  stars integer check (stars between 1 and 5),
  frozen boolean not null default false,
  -- Since when complete pulls have lacked it.
  missing_since timestamptz,
  removed_on date,
  status integer not null generated always as (
    case when removed_on is not null then -1 when frozen then 2 else reported_status end
  ) stored,
  given_in_service_on date,
  first_active_on date not null,
  in_service_on date not null generated always as (coalesce(given_in_service_on, first_active_on)) stored,
  updated_at timestamptz not null,
  unique (operator_id, code)
);
create index on stations (operator_id, name);
create index on stations (in_service_on, id);
create index on stations (city_code, county_code);
create index on stations using gin (name gin_trgm_ops, code gin_trgm_ops);

create table piles (
  id integer primary key generated always as identity,
  operator_id text not null references operators,
  station_id integer not null references stations,
  code text not null,
  name text,
  type integer,
  rated_w bigint,
  details jsonb not null,
  -- Its station's latest full list left it out, so another station may take it.
  unlisted boolean not null default false,
  removed_on date,
  given_in_service_on date,
  first_active_on date not null,
  in_service_on date not null generated always as (coalesce(given_in_service_on, first_active_on)) stored,
  unique (operator_id, code)
);
create index on piles (station_id);
create index on piles (code, id);
-- The search finds a pile by the start of its code.
create index on piles (code collate "C");
create index on piles (rated_w, id);
create index on piles (in_service_on, id);
create index on piles using gin (name gin_trgm_ops, code gin_trgm_ops);

create table connectors (
  id integer primary key generated always as identity,
  operator_id text not null references operators,
  station_id integer not null references stations,
  pile_id integer not null references piles,
  code text not null,
  name text,
  type integer,
  rated_w bigint,
  details jsonb not null,
  removed_on date,
  given_in_service_on date,
  first_active_on date not null,
  in_service_on date not null generated always as (coalesce(given_in_service_on, first_active_on)) stored,
  unique (operator_id, code)
);
create index on connectors (station_id, pile_id);
create index on connectors (pile_id);
create index on connectors (code, id);
create index on connectors (rated_w, id);
create index on connectors (in_service_on, id);
create index on connectors using gin (name gin_trgm_ops, code gin_trgm_ops);
`;
