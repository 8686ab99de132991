export const assessments = /* sql */ `
-- The default scheme has the standard name and rules until someone changes them.
create table assessment_schemes (
  id integer primary key generated always as identity,
  version integer not null default 1,
  is_default boolean not null default false,
  name text,
  scope jsonb not null,
  rules jsonb
);
insert into assessment_schemes (is_default, scope) values (true, '{"kind": "everything"}');

create table assessments (
  id integer primary key generated always as identity,
  version integer not null default 1,
  period text not null,
  status text not null check (status in ('computing', 'trial', 'published', 'final', 'provisional')),
  scope jsonb not null,
  scheme_id integer references assessment_schemes on delete set null,
  scheme_name text,
  rules jsonb not null,
  medians jsonb not null default '{}',
  created_by text,
  -- It counts the requests to compute, so that a computation that has been overtaken stores nothing.
  turn integer not null default 1,
  progress real,
  has_failed boolean not null default false,
  marks_changed boolean not null default false,
  computed_at timestamptz,
  published_at timestamptz,
  published_by text,
  appeal_until date,
  finalised_at timestamptz,
  finalised_by text,
  early_reason text,
  compared_at timestamptz,
  stars_set_at timestamptz
);
create unique index assessments_one_published on assessments (period, scope) where status in ('published', 'final');
create unique index assessments_one_provisional on assessments (status) where status = 'provisional';

-- Names and places are copies, so that no later change of the register alters a result.
create table assessment_scores (
  assessment_id integer not null references assessments,
  station_id integer not null,
  days integer not null,
  connectors integer not null,
  tenths integer,
  grade text,
  operator_id text not null,
  city_code text,
  county_code text,
  left_out text,
  limited_by text,
  station_code text not null,
  station_name text not null,
  operator_name text not null,
  -- Each indicator's gain in thousandths. It repeats what 'indicators' holds, in a form that is quick to sum.
  gains integer[] not null,
  set_values jsonb not null default '{}',
  facts jsonb not null,
  indicators jsonb not null,
  primary key (assessment_id, station_id),
  check (num_nulls(tenths, grade) = case when left_out is null then 0 else 2 end)
);
create index on assessment_scores (assessment_id, tenths, station_id);
create index on assessment_scores (assessment_id, operator_id);
create index on assessment_scores (station_id);

create function keep_published_scores() returns trigger language plpgsql as $$
begin
  if exists (
    select from changed join assessments on id = assessment_id
    where status = 'final' or (status = 'published' and (tg_op <> 'UPDATE' or set_values = '{}'))
  ) then
    raise exception 'only an upheld appeal changes a published score' using errcode = 'restrict_violation';
  end if;
  return null;
end $$;
create trigger frozen_insert after insert on assessment_scores referencing new table as changed execute function keep_published_scores();
create trigger frozen_update after update on assessment_scores referencing new table as changed execute function keep_published_scores();
create trigger frozen_delete after delete on assessment_scores referencing old table as changed execute function keep_published_scores();

-- What later data would make of a published score, where that is something else.
create table assessment_differences (
  assessment_id integer not null references assessments,
  station_id integer not null,
  tenths integer not null,
  grade text not null,
  primary key (assessment_id, station_id)
);

create table appeals (
  id integer primary key generated always as identity,
  assessment_id integer not null,
  station_id integer not null,
  indicator text not null,
  status text not null default 'waiting' check (status in ('waiting', 'upheld', 'rejected')),
  text text not null,
  filed_by text not null,
  filed_at timestamptz not null,
  decided_by text,
  decided_at timestamptz,
  reason text,
  percent double precision,
  before jsonb,
  after jsonb,
  foreign key (assessment_id, station_id) references assessment_scores,
  unique (assessment_id, station_id, indicator)
);

create table inspection_marks (
  id integer primary key generated always as identity,
  period text not null,
  station_id integer not null references stations,
  hundredths integer not null check (hundredths between 0 and 10000),
  marked_by text not null,
  marked_at timestamptz not null,
  unique (period, station_id)
);
`;
