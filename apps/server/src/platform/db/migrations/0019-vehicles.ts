export const vehicles = /* sql */ `
-- Each vehicle's newest report, and its newest position (GCJ-02), which may be older.
create table vehicles (
  vin text primary key,
  car_type integer,
  reported_at timestamptz not null,
  state integer,
  charging_state integer,
  alarm_level integer,
  soc integer,
  soc_marker integer,
  speed float8,
  odometer float8,
  located_at timestamptz,
  lng float8,
  lat float8
) with (fillfactor = 70);

create table vehicle_points (
  vin text not null,
  at timestamptz not null,
  lng float8 not null,
  lat float8 not null,
  speed float8,
  odometer float8,
  primary key (vin, at)
);
create index on vehicle_points (at);
`;
