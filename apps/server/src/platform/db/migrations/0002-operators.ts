export const operators = /* sql */ `
create table operators (
  id text primary key,
  name text not null,
  type integer,
  audit_status integer not null,
  access_status integer not null,
  frozen boolean not null default false,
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
