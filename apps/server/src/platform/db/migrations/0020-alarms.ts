export const alarms = /* sql */ `
create table alarms (
  id integer primary key generated always as identity,
  operator_id text not null references operators,
  kind integer not null,
  cause jsonb not null,
  raised_at timestamptz not null,
  -- When its cause ended, which has nothing to do with whether it was handled.
  ended_at timestamptz,
  status integer not null default 0 check (status in (0, 1)),
  handled_at timestamptz,
  handled_by text,
  note text,
  webhook text check (webhook in ('waiting', 'sent', 'failed')),
  webhook_failure jsonb
);
-- One alarm for each episode.
create unique index on alarms (operator_id, kind) where ended_at is null;
create index on alarms (operator_id) where status = 0;
create index on alarms (raised_at, id);
`;
