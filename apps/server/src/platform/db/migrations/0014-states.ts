export const states = /* sql */ `
-- 'reported_at' is the time of the newest status, which an older one cannot undo. 'seen_at' is when it arrived.
create table connector_states (
  connector_id integer primary key references connectors,
  status integer not null,
  park_status integer,
  lock_status integer,
  since timestamptz not null,
  reported_at timestamptz not null,
  seen_at timestamptz not null
) with (fillfactor = 70);

-- A row for each change, in a partition for each month. 'id' orders the changes of one instant.
create table connector_state_log (
  id bigserial,
  connector_id integer not null,
  status integer not null,
  at timestamptz not null,
  primary key (connector_id, at, id)
) partition by range (at);

-- The stretches in which an operator sent statuses. It fell silent three hours after one's
-- 'last_seen_at', and came back at the next one's 'started_at'.
create table status_spells (
  operator_id text not null references operators,
  started_at timestamptz not null,
  last_seen_at timestamptz not null,
  primary key (operator_id, started_at)
) with (fillfactor = 50);
`;
