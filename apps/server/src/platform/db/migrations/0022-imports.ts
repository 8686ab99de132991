export const imports = /* sql */ `
create table imports (
  id integer primary key generated always as identity,
  operator_id text not null references operators,
  kind text not null,
  file_name text not null,
  -- Null while no file is kept: it was read from the command line, or has been purged.
  file_bytes integer,
  state text not null,
  -- Rises with each change of state, so that a job can tell that it has been called off.
  turn integer not null default 0,
  options jsonb not null default '{}',
  headers jsonb,
  progress jsonb,
  report jsonb,
  failure jsonb,
  account_id integer references accounts on delete set null,
  audience text,
  sent_by text not null,
  created_at timestamptz not null,
  seen_at timestamptz not null,
  withdrawn integer,
  withdrawn_by text,
  withdrawal_reason text
);
create index on imports (operator_id, id);

create table import_pieces (
  import_id integer references imports on delete cascade,
  position integer,
  bytes bytea not null,
  primary key (import_id, position)
);

-- Rows are JSON in a text column here and below, since jsonb cannot hold every character of a file.
create table import_openings (
  import_id integer primary key references imports on delete cascade,
  rows text not null
);

create table import_refusals (
  id integer primary key generated always as identity,
  import_id integer not null references imports on delete cascade,
  headers text not null,
  rows text not null
);
create index on import_refusals (import_id);

-- Written ahead of each batch: the numbers that were still free, and the time that its bills will bear.
create table import_batches (
  id integer primary key generated always as identity,
  import_id integer not null references imports on delete cascade,
  billed_at timestamptz not null,
  order_nos text[] not null
);
create index on import_batches (import_id);
`;
