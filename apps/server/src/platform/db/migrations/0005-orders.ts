export const orders = /* sql */ `
-- Keeps a number unique across months, which the partitioned table cannot do by itself.
create table order_keys (
  id bigint primary key generated always as identity,
  order_no text collate "C" not null,
  operator_id text not null references operators,
  unique (order_no, operator_id)
);

-- Orders that are not booked: under way, held or cancelled. It stays small.
create table open_orders (
  id bigint not null,
  operator_id text not null,
  order_no text not null,
  status integer not null,
  source text not null,
  -- What the operator said about the place.
  named_station text,
  pile_code text,
  connector_code text,
  -- The place that this resolves to, and what statistics can be narrowed by.
  station_id integer,
  connector_id integer,
  city_code text,
  county_code text,
  station_type integer,
  site_kind integer,
  equipment_type integer,
  started_at timestamptz,
  ended_at timestamptz,
  energy_wh bigint,
  electricity_fen bigint,
  service_fen bigint,
  total_fen bigint,
  refund_fen bigint not null default 0,
  stop_reason integer,
  details jsonb,
  hold_reason text,
  billed_at timestamptz
);

-- A partition for each Shanghai month is made before the first booking that needs it.
create table booked_orders (
  like open_orders including defaults,
  primary key (id, ended_at),
  check (status in (6, 7, 8) and started_at is not null and started_at <= ended_at)
) partition by range (ended_at);

alter table open_orders add primary key (id), add check (status between -1 and 5);
create index on open_orders (ended_at desc nulls last, id desc);
create index on open_orders (operator_id, connector_code);

create index on booked_orders (ended_at desc nulls last, id desc);
create index on booked_orders (operator_id, ended_at desc nulls last);
create index on booked_orders (city_code, ended_at desc nulls last);
create index on booked_orders (station_id, ended_at desc nulls last);
create index on booked_orders (connector_code, ended_at desc nulls last);
create index on booked_orders (operator_id, named_station) where station_id is null;

create view orders as select * from open_orders union all select * from booked_orders;

-- A different bill for an order that was already decided. It waits here for staff.
create table order_conflicts (
  id integer primary key generated always as identity,
  order_id bigint not null references order_keys on delete cascade,
  source text not null,
  fingerprint text not null,
  bill jsonb not null,
  received_at timestamptz not null,
  unique (order_id, fingerprint)
);
`;
