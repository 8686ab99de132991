export const powerAndAlarms = /* sql */ `
-- One row holds a station's whole day, because a row for each reading would take ten times the space.
-- The two arrays run side by side, in the order of arrival. 'minutes' count from Shanghai's midnight.
create table station_power (
  station_id integer not null references stations,
  day date not null,
  minutes smallint[] not null,
  watts integer[] not null,
  primary key (station_id, day)
);

-- Every row is rewritten four times an hour. The free space lets that happen without touching the index.
create table pile_power (
  asset_id integer primary key references piles,
  at timestamptz not null,
  watts integer not null
) with (fillfactor = 50);
create table connector_power (
  asset_id integer primary key references connectors,
  at timestamptz not null,
  watts integer not null
) with (fillfactor = 50);

-- Each raising and clearing as it was reported. 'subject' joins the ids and the code that it names.
create table equipment_alarm_events (
  operator_id text not null references operators,
  subject text not null,
  at timestamptz not null,
  is_raised boolean not null,
  level integer,
  type integer,
  note text,
  primary key (operator_id, subject, at, is_raised)
);

-- The episodes that those events make.
create table equipment_alarms (
  id integer primary key generated always as identity,
  operator_id text not null references operators,
  subject text not null,
  station_code text,
  pile_code text,
  connector_code text,
  code text,
  station_id integer references stations,
  pile_id integer references piles,
  connector_id integer references connectors,
  level integer,
  type integer,
  note text,
  raised_at timestamptz,
  cleared_at timestamptz,
  first_at timestamptz not null generated always as (coalesce(raised_at, cleared_at)) stored,
  is_notified boolean not null,
  -- The alarm that took it to staff and to the webhook.
  alarm_id integer references alarms
);
create index on equipment_alarms (operator_id, subject, cleared_at);
create index on equipment_alarms (first_at, id);
create index on equipment_alarms (cleared_at, id);
create index on equipment_alarms (level, id);
create index on equipment_alarms (station_id);
create index on equipment_alarms (pile_id);
create index on equipment_alarms (connector_id);

-- An operator can have several dangers to people (kind 6) at once.
drop index alarms_operator_id_kind_idx;
create unique index on alarms (operator_id, kind) where ended_at is null and kind <> 6;

update roles set permissions = permissions || array['equipment-alarm:read']
where permissions && array['alarm:read', 'station:read'];
`;
