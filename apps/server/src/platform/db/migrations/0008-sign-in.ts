export const signIn = /* sql */ `
-- A session keeps the limits under which it began.
create table sessions (
  id bigint primary key generated always as identity,
  account_id integer not null references accounts on delete cascade,
  token_hash text not null unique,
  previous_token_hash text unique,
  rotation_secret text not null,
  token_issued_at timestamptz not null,
  token_minutes integer not null,
  idle_minutes integer not null,
  created_at timestamptz not null,
  last_used_at timestamptz not null,
  expires_at timestamptz not null,
  revoked_at timestamptz
);
create index on sessions (account_id);
create index on sessions (expires_at);

create table rate_counters (
  key text primary key,
  count integer not null,
  expires_at timestamptz not null
);
create index on rate_counters (expires_at);

create table captcha_codes (
  id text primary key,
  answer text not null,
  expires_at timestamptz not null
);
create index on captcha_codes (expires_at);

create table sms_codes (
  phone text primary key,
  code_hash text not null,
  failures integer not null,
  expires_at timestamptz not null
);

create table operator_applications (
  id integer primary key generated always as identity,
  account_id integer not null references accounts on delete cascade,
  operator_id text not null,
  name text not null,
  type integer not null,
  credit_code text not null,
  link_mode integer not null,
  contact text not null,
  audit_status integer not null default 0,
  reason text,
  reviewed_at timestamptz,
  created_at timestamptz not null
);
create index on operator_applications (account_id);
create unique index on operator_applications (operator_id) where audit_status = 0;
`;
