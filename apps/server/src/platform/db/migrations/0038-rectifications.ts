export const rectifications = /* sql */ `
create table rectifications (
  id integer generated always as identity primary key,
  version integer not null default 1,
  number text unique,
  status text not null default 'draft'
    check (status in ('draft', 'issued', 'acknowledged', 'replied', 'closed', 'withdrawn')),
  cause text not null,
  operator_id text not null references operators,
  station_id integer references stations,
  city_code text,
  county_code text,
  demand jsonb not null,
  connectors jsonb not null,
  evidence jsonb not null,
  rules jsonb not null,
  severity integer not null,
  relapse_of integer references rectifications deferrable initially deferred,
  drafted_at timestamptz not null,
  -- Null while the draft is the nightly job's, which renews or removes it.
  drafted_by text,
  issued_at timestamptz,
  issuer text,
  due_on date,
  extension text check (extension in ('asked', 'granted', 'refused')),
  -- The reply that awaits review. Once the notice is closed, the reply that was accepted.
  replied_at timestamptz,
  ended_at timestamptz,
  repair jsonb,
  -- 1 once the city has been told that it is overdue, and 2 once the province has.
  escalation integer not null default 0,
  check (num_nulls(number, issued_at, due_on) in (0, 3)),
  check (status = 'withdrawn' or (status = 'draft') = (number is null)),
  check (status <> 'closed' or num_nulls(replied_at, ended_at, repair) = 0)
);
create unique index rectifications_one_open on rectifications (operator_id, cause, coalesce(station_id, 0))
  where ended_at is null;
create index on rectifications (operator_id, cause, coalesce(station_id, 0), ended_at);
create index on rectifications (station_id);
create index on rectifications (city_code, status);
create index on rectifications (relapse_of) where relapse_of is not null;

create table rectification_events (
  id integer generated always as identity primary key,
  rectification_id integer not null references rectifications,
  step text not null,
  at timestamptz not null,
  taken_by text not null,
  text text,
  due_on date
);
create index on rectification_events (rectification_id);

-- A sequence would leave a gap after each transaction that is rolled back.
create table rectification_numbers (
  year integer primary key,
  last integer not null
);

create table rectification_drafting (
  is_only boolean primary key default true check (is_only),
  asked_at timestamptz,
  finished_at timestamptz
);

alter table notices add is_local boolean not null default false;
`;
