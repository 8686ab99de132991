export const signIn = /* sql */ `
create table sessions (
  id bigint primary key generated always as identity,
  account_id integer not null references accounts on delete cascade,
  token_hash text not null unique,
  created_at timestamptz not null,
  last_used_at timestamptz not null,
  revoked_at timestamptz
);
create index on sessions (account_id);
`;
