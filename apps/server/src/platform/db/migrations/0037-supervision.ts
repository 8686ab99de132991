export const supervision = /* sql */ `
insert into roles (code, audience) values ('supervisor', 'government');

-- Only the settings that were changed have a row.
create table policy_settings (
  name text primary key,
  value double precision not null,
  version integer not null
);

-- Only the days that differ from the national calendar have a row.
create table calendar_days (
  day date primary key,
  kind text not null check (kind in ('holiday', 'working', 'ordinary')),
  name text
);

create table attachments (
  id text primary key default gen_random_uuid(),
  name text not null,
  media_type text not null,
  bytes integer not null,
  uploaded_by integer references accounts on delete set null,
  uploaded_at timestamptz not null,
  -- The record that has it. These are null until one takes it.
  holder text,
  holder_id integer,
  position integer
);
create index on attachments (holder, holder_id);

create table attachment_pieces (
  attachment_id text not null references attachments on delete cascade,
  position integer not null,
  content bytea not null,
  primary key (attachment_id, position)
);

-- A changed address is a new row, so that an approval is always of the address that staff saw.
create table robots (
  id integer primary key generated always as identity,
  operator_id text not null unique references operators,
  format text not null,
  address text not null,
  sealed_webhook text not null,
  state text not null,
  last_sent_at timestamptz,
  failure jsonb
);

-- What a robot is still to be told.
create table robot_messages (
  id integer primary key generated always as identity,
  robot_id integer not null references robots on delete cascade,
  text text not null,
  created_at timestamptz not null
);
create index on robot_messages (robot_id, id);
`;
