export const targets = /* sql */ `
-- The upgrade that gives the register its periods fills this in, with the other sums.
alter table station_asset_sums add high_power_connectors integer not null default 0;

alter table stations add typed_township_code text;

create table targets (
  id integer primary key generated always as identity,
  year integer not null,
  region_code text not null,
  metric text not null,
  -- A target that was removed keeps its row, so that its version still tells of the change.
  target double precision check (target >= 0),
  version integer not null default 1,
  unique (year, region_code, metric)
);

create table townships (
  code text primary key,
  name text not null,
  city_code text not null,
  county_code text
);

create table vehicle_counts (
  id integer primary key generated always as identity,
  region_code text not null,
  day date not null,
  vehicles integer not null check (vehicles >= 0),
  private_piles integer check (private_piles >= 0),
  unique (region_code, day)
);

-- What officials have written for a report. Those who have the same scope share it.
create table report_drafts (
  id integer primary key generated always as identity,
  version integer not null default 1,
  period text not null,
  scope jsonb not null,
  filters jsonb not null,
  problems text not null,
  next_steps text not null,
  unique (period, scope, filters)
);
`;
