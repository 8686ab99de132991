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
  -- Neither its connector nor its pile states a power.
  is_unrated boolean not null default false,
  started_at timestamptz,
  ended_at timestamptz,
  energy_wh bigint,
  electricity_fen bigint,
  service_fen bigint,
  total_fen bigint,
  refund_fen bigint not null default 0,
  stop_reason integer,
  details jsonb,
  periods jsonb,
  hold_reason text,
  billed_at timestamptz,
  -- Tells an order that staff cancelled from a start that was refused.
  closed_at timestamptz
);

-- A partition for each Shanghai month is made before the first booking that needs it.
create table booked_orders (
  like open_orders including defaults,
  primary key (id, ended_at),
  check (status in (6, 7, 8) and started_at is not null and started_at <= ended_at)
) partition by range (ended_at);

alter table open_orders add primary key (id), add check (status between -1 and 5);
create index on open_orders (ended_at, id);
create index on open_orders (operator_id, connector_code);
create index on open_orders (connector_id);

create index on booked_orders (ended_at, id);
create index on booked_orders (operator_id, ended_at);
create index on booked_orders (city_code, ended_at);
create index on booked_orders (station_id, ended_at);
create index on booked_orders (connector_code, ended_at);
-- The rare values, which a filter would otherwise seek through every order. A plain bill enters neither.
create index on booked_orders (status, ended_at) where status <> 7;
create index on booked_orders (source, ended_at) where source <> 'feed';
create index on booked_orders (operator_id, named_station) where station_id is null;

create view orders as select * from open_orders union all select * from booked_orders;

-- What only a charge under way has. Added after the view, which therefore leaves it out.
alter table open_orders
  add stage integer not null default 0,
  add soc float8,
  add voltage float8,
  add current float8,
  add sampled_at timestamptz,
  add plotted_at timestamptz,
  add last_seen_at timestamptz,
  -- Room on each page lets the constant updates leave the indexes alone.
  set (fillfactor = 60);

-- An order's other bills: a different one waits here for staff, and none is forgotten, so that its repeat is known.
create table order_conflicts (
  id bigint primary key generated always as identity,
  order_id bigint not null references order_keys on delete cascade,
  source text not null,
  fingerprint text not null,
  bill jsonb not null,
  received_at timestamptz not null,
  state text not null default 'waiting' check (state in ('waiting', 'accepted', 'dismissed', 'replaced')),
  decided_at timestamptz,
  decided_by text,
  reason text,
  unique (order_id, fingerprint)
);
create index on order_conflicts (order_id) where state = 'waiting';

-- A plain bill has no row here: its order's billed_at tells that story.
create table order_log (
  id bigint primary key generated always as identity,
  order_id bigint not null references order_keys on delete cascade,
  at timestamptz not null,
  event integer not null,
  note jsonb,
  actor text,
  reason text
);
create index on order_log (order_id);
-- Operators repeat their start and stop results.
create unique index on order_log (order_id, event) where event in (3, 4, 6, 7) and actor is null;

create table order_sample_log (
  order_id bigint not null,
  at timestamptz not null,
  power_w float8,
  soc float8,
  primary key (order_id, at)
);
create index on order_sample_log using brin (at);

-- What an operator last claimed, in a reconciliation, about an order on which we differed.
create table order_disputes (
  id bigint primary key generated always as identity,
  operator_id text not null references operators,
  order_no text collate "C" not null,
  check_no text not null,
  checked_at timestamptz not null,
  reason integer not null,
  energy_wh bigint,
  total_fen bigint,
  unique (order_no, operator_id)
);
create index on order_disputes (checked_at, id);
`;
