export const operators = /* sql */ `
create table operators (
  id text primary key,
  name text not null,
  type integer,
  audit_status integer not null,
  access_status integer not null,
  frozen boolean not null default false,
  link_mode integer not null,
  credit_code text,
  contact_name text,
  contact_phone text,
  address text,
  -- When its access was last switched on, from which its silence is counted.
  access_on_at timestamptz,
  -- When it asked to go live, until staff answer.
  live_requested_at timestamptz,
  -- Where we call it. Staff approve each change before we do.
  base_url text,
  token_url text,
  urls_approved boolean not null default false,
  link_options jsonb not null default '{}',
  version integer not null default 1,
  created_at timestamptz not null
);

-- The side being called issues the keys: 'inbound' ones are ours, 'outbound' ones the operator's.
create table operator_keys (
  id integer primary key generated always as identity,
  operator_id text not null references operators,
  direction text not null check (direction in ('inbound', 'outbound')),
  sealed_keys text not null,
  created_at timestamptz not null,
  expires_at timestamptz
);
create unique index on operator_keys (operator_id, direction) where expires_at is null;
`;
