export const pulls = /* sql */ `
-- The last pull of each kind from each operator.
create table pulls (
  operator_id text not null references operators,
  kind text not null,
  state text not null,
  attempted_at timestamptz,
  succeeded_at timestamptz,
  -- When the last pull began that was complete and stored. The next incremental one starts there.
  stored_as_of timestamptz,
  count integer,
  cause jsonb,
  primary key (operator_id, kind)
);

-- What each operator says that its stations delivered. Null is unknown.
create table pulled_station_totals (
  day date not null,
  station_id integer not null references stations,
  operator_id text not null references operators,
  energy_wh bigint,
  pulled_at timestamptz not null,
  primary key (day, station_id)
);
`;
