export const members = /* sql */ `
create table members (
  id integer primary key generated always as identity,
  name text not null,
  phone text not null unique,
  level integer not null check (level between 1 and 5),
  key_customer integer not null check (key_customer in (0, 1)),
  disabled boolean not null default false,
  created_at timestamptz not null
);
create index on members (right(phone, 4));
create index on members (created_at, id);
create index on members (name, id);
create index on members (level, id);
create index on members using gin (name gin_trgm_ops);

create table member_cars (
  id integer primary key generated always as identity,
  member_id integer not null references members,
  plate text not null,
  vin text,
  type integer not null,
  unique (plate, member_id)
);
create index on member_cars (member_id);

-- An order's member, and what the wallets have paid for it, net of refunds.
create table member_orders (
  order_id bigint primary key references order_keys,
  member_id integer not null references members,
  operator_id text not null references operators,
  state text not null check (state in ('started', 'linked', 'unpaid', 'paid')),
  ended_at timestamptz,
  total_fen bigint not null default 0,
  refund_fen bigint not null default 0 check (refund_fen between 0 and total_fen),
  platform_fen bigint not null default 0 check (platform_fen >= 0),
  subsidy_fen bigint not null default 0 check (subsidy_fen >= 0),
  check (platform_fen + subsidy_fen = case state when 'paid' then total_fen - refund_fen else 0 end)
);
create index on member_orders (member_id, order_id);
create index on member_orders (member_id) where state = 'unpaid';
create index on member_orders (ended_at);

-- The first answer to each call that moved money.
create table idempotency_keys (
  account_id integer not null,
  key text not null,
  input_hash text not null,
  answer jsonb,
  at timestamptz not null,
  primary key (account_id, key)
);
`;
