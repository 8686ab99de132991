const periods = (kind: string, assets: string, columns: string) => /* sql */ `
create table ${kind}_periods (
  asset_id integer not null references ${assets},
  since date not null,
  until date not null check (since < until),
  ${columns},
  status integer not null,
  ended text check (ended in ('retired', 'removed')),
  is_open boolean not null generated always as (ended is null and status not in (1, 5, 7)) stored,
  primary key (asset_id, since)
);
create trigger no_overlap_added after insert on ${kind}_periods referencing new table as written
  execute function refuse_overlap();
create trigger no_overlap_changed after update on ${kind}_periods referencing new table as written
  execute function refuse_overlap();
alter table ${assets}
  add service text not null default 'notYet',
  add retired_on date,
  -- Set while the day on which it closed follows its last order, because it was closed when we first knew its status.
  add closure_known_on date;`;

const equipment = (table: string) => /* sql */ `
alter table ${table}
  add reported_status integer not null default 0,
  -- It was not among the equipment with which its station opened.
  add added_later boolean not null default false;
update ${table} set rated_w = null, details = details || jsonb_build_object('statedKw', rated_w / 1000.0)
where rated_w > 2500000;`;

export const register = /* sql */ `
-- Work that follows a migration and needs the program's own rules. The next start does it.
create table pending_upgrades (name text primary key, position serial);
insert into pending_upgrades select 'register' where exists (select from stations) or exists (select from booked_orders);

-- An exclusion constraint would take a fifth of a first pull's time. This check is as safe between transactions,
-- because an asset's periods cover all time: two that write to them must both touch one row.
create function refuse_overlap() returns trigger language plpgsql as $$
declare
  asset integer;
begin
  execute format('select asset_id from written where (select true from %I other where other.asset_id = written.asset_id
    and other.since <> written.since and other.since < written.until and other.until > written.since limit 1)', tg_table_name)
  into asset;
  if asset is not null then
    raise exclusion_violation using message = format('Two of the %s of asset %s overlap', tg_table_name, asset);
  end if;
  return null;
end $$;

-- A period runs from 'since' up to, and not including, 'until'. An asset's periods cover all time:
-- the first begins at -infinity, and the last ends at infinity.
${periods(
  'station',
  'stations',
  `city_code text, county_code text, type integer, site_kind integer, owner_id text,
  declared_piles integer, declared_dc_piles integer, declared_ac_piles integer`,
)}
${periods('pile', 'piles', 'station_id integer not null references stations, type integer, rated_w bigint')}
${periods('connector', 'connectors', 'rated_w bigint')}
create index on pile_periods (station_id);
${equipment('piles')}
${equipment('connectors')}
alter table connectors add unlisted boolean not null default false, add serving_since date;
alter table stations add last_building_on date, alter pile_count drop expression;
update stations set last_building_on = (updated_at at time zone interval '8 hours')::date where reported_status = 1;

-- A station that complete pulls have lacked is retired, unless that is too much of its operator to believe.
update stations set retired_on = (missing_since at time zone interval '8 hours')::date
where missing_since is not null and operator_id in (
  select operator_id from stations where removed_on is null group by 1
  having bool_or(missing_since is null) and (
    select lost <= 20 or lost * 5 <= total from (values (
      coalesce(sum(connector_count) filter (where missing_since is not null), 0), coalesce(sum(connector_count), 0)
    )) counts (lost, total))
);

-- These three views are the one definition of "in service". Each row is a stretch of days on which an asset
-- was in service with the same values. 'is_first' says that no stretch can come before it.
create view station_service as
select asset_id as station_id, operator_id, period.city_code, period.county_code, period.type as station_type,
  period.site_kind, period.owner_id, period.declared_piles, period.declared_dc_piles, period.declared_ac_piles,
  greatest(since, in_service_on) as since, until, since = '-infinity' as is_first
from station_periods period join stations on stations.id = asset_id
where is_open and until > in_service_on;

create view pile_service as
select asset_id as pile_id, station.station_id, station.operator_id, city_code, county_code, station_type, site_kind,
  owner_id, period.type as equipment_type, period.rated_w,
  greatest(period.since, in_service_on, station.since) as since, least(period.until, station.until) as until,
  period.since = '-infinity' and is_first as is_first
from pile_periods period join piles on piles.id = asset_id
join station_service station on station.station_id = period.station_id
where is_open and least(period.until, station.until) > greatest(period.since, in_service_on, station.since);

create view connector_service as
select asset_id as connector_id, pile.pile_id, pile.station_id, pile.operator_id, city_code, county_code, station_type,
  site_kind, owner_id, equipment_type, period.rated_w, pile.rated_w as pile_w,
  greatest(period.since, in_service_on, pile.since) as since, least(period.until, pile.until) as until
from connector_periods period join connectors on connectors.id = asset_id
join pile_service pile on pile.pile_id = connectors.pile_id
where is_open and least(period.until, pile.until) > greatest(period.since, in_service_on, pile.since);

create table asset_changes (
  id bigint primary key generated always as identity,
  operator_id text not null references operators,
  kind text not null,
  asset_id integer not null,
  station_id integer not null references stations,
  pile_id integer,
  city_code text,
  county_code text,
  -- Where it was before a move.
  former_station_id integer,
  former_city_code text,
  former_county_code text,
  field text not null,
  event text not null,
  -- Its parent changed in the same way at the same time, so a list of changes need not repeat it.
  with_parent boolean not null default false,
  before jsonb,
  after jsonb,
  -- The day from which it held as it arrived. A correction sets an earlier 'day'.
  arrived_for date not null,
  day date not null,
  received_at timestamptz not null,
  source text not null,
  state text not null,
  -- The periods as they were before its first correction, so that a later one can undo that.
  overwritten jsonb,
  decided_at timestamptz,
  decided_by text,
  reason text
);
create index on asset_changes (day, id) where not with_parent;
create index on asset_changes (asset_id, kind);
create index on asset_changes (station_id);
create index on asset_changes (former_station_id) where former_station_id is not null;
create index on asset_changes (pile_id) where pile_id is not null;
create index on asset_changes (operator_id) where state = 'waiting';

-- A station lists a pile that another has not let go of yet.
create table pile_claims (
  pile_id integer primary key references piles,
  station_id integer not null references stations,
  draft jsonb not null
);

-- A complete pull omitted too much to be believed.
create table retirements (
  id integer primary key generated always as identity,
  operator_id text not null unique references operators,
  asked_at timestamptz not null,
  omitted jsonb not null,
  stations integer not null,
  piles integer not null,
  connectors integer not null,
  all_connectors integer not null
);

truncate station_asset_sums;
alter table station_asset_sums
  add added_stations integer not null, add added_equipped_stations integer not null, add added_piles integer not null;

-- A measured day keeps the place and the kinds that its station had on that day.
alter table station_availability add city_code text, add county_code text, add station_type integer, add site_kind integer;
create index on station_availability (station_id);
truncate monthly_availability_sums;
alter table monthly_availability_sums
  drop constraint monthly_availability_sums_pkey,
  add operator_id text not null, add city_code text, add county_code text, add station_type integer, add site_kind integer,
  add unique nulls not distinct (month, station_id, operator_id, city_code, county_code, station_type, site_kind);

-- An order that names only its pile or its station counts for utilisation, if that has connectors.
alter table open_orders add counts_without_connector boolean not null default false;
alter table booked_orders add counts_without_connector boolean not null default false;
drop view orders;
execute format('create view orders as select %1$s from open_orders union all select %1$s from booked_orders', (
  select string_agg(quote_ident(attname), ', ' order by attnum) from pg_attribute
  where attrelid = 'booked_orders'::regclass and attnum > 0 and not attisdropped));
create index on booked_orders (operator_id, pile_code, ended_at) where connector_id is null and pile_code is not null;
create index on booked_orders (station_id, ended_at) where connector_code is null;
create index on booked_orders (operator_id) where hold_reason is not null;
`;
