export const files = /* sql */ `
-- In the database, so that every server has them and a backup holds them.
create table files (
  id text primary key default gen_random_uuid(),
  owner_id integer not null references accounts on delete cascade,
  media_type text not null,
  bytes bytea not null,
  created_at timestamptz not null
);
create index on files (owner_id);
`;
