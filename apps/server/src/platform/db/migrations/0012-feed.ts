export const feed = /* sql */ `
create table feed_tokens (
  token_hash text primary key,
  operator_id text not null references operators on delete cascade,
  expires_at timestamptz not null
);

-- Old rows go a partition at a time: brief ones by the hour, the others by the day.
create table message_log (
  id bigserial,
  at timestamptz not null,
  brief boolean not null,
  direction text not null check (direction in ('inbound', 'outbound')),
  -- Until it is verified by its signature, only whom a message claims to be from.
  operator_id text,
  verified boolean not null,
  interface text not null,
  result text not null,
  ret bigint,
  cause jsonb,
  duration_ms integer not null,
  address text,
  order_no text,
  connector_code text,
  -- Every order number, connector and station that it names.
  refs text[] not null,
  request text,
  reply text,
  findings jsonb,
  sealed_body text,
  replayed_at timestamptz
) partition by list (brief);
create table message_log_hours partition of message_log for values in (true) partition by range (at);
create table message_log_days partition of message_log for values in (false) partition by range (at);
create index on message_log (at, id);
create index on message_log (operator_id, at, id);
create index on message_log (result, at, id) where result <> 'accepted';
create index on message_log using gin (refs);

create table feed_counters (
  operator_id text not null references operators on delete cascade,
  day date not null,
  direction text not null,
  interface text not null,
  received integer not null,
  refused integer not null,
  held integer not null,
  booked integer not null,
  last_success_at timestamptz,
  primary key (operator_id, day, direction, interface)
);

create table finding_counters (
  operator_id text not null references operators on delete cascade,
  day date not null,
  kind text not null,
  field text not null,
  count integer not null,
  example text not null,
  last_seen_at timestamptz not null,
  primary key (operator_id, day, kind, field)
);
`;
