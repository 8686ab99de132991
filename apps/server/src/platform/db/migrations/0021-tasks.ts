export const tasks = /* sql */ `
create table tasks (
  id integer primary key generated always as identity,
  kind text not null,
  -- Null takes the kind's label, in the reader's language.
  name text,
  operator_id text references operators,
  schedule text not null,
  status integer not null,
  built_in boolean not null default false
);
-- A deleted task keeps its row, so that a restart does not bring it back.
create unique index on tasks (kind) where built_in;

create table task_run_log (
  id bigint primary key generated always as identity,
  task_id integer not null references tasks,
  trigger text not null,
  operator_id text,
  started_at timestamptz not null,
  -- A run that has no duration by then died with its server.
  expires_at timestamptz not null,
  duration_ms integer,
  error text
);
create index on task_run_log (task_id, started_at);
create index on task_run_log (started_at);
`;
