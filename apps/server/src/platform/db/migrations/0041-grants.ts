export const grants = /* sql */ `
create table grant_programmes (
  id integer primary key generated always as identity,
  version integer not null default 1,
  name text not null,
  kind text not null check (kind in ('operating', 'construction')),
  status text not null default 'draft' check (status in ('draft', 'open', 'publicised', 'approved', 'paid')),
  first_day date not null,
  last_day date not null check (last_day >= first_day),
  scope jsonb not null,
  station_types integer[] not null,
  budget_fen bigint not null check (budget_fen > 0),
  -- Rates are in 1/10,000 yuan.
  rate integer not null check (rate > 0),
  ac_rate integer not null check (ac_rate >= 0),
  cap_hours integer not null,
  assessment_id integer references assessments,
  assessment_name jsonb,
  factors jsonb not null,
  province_percent double precision not null,
  publicity_days integer not null,
  meter_percent double precision not null,
  recovery_years integer not null,
  recovery_percent double precision not null,
  claims_from date,
  claims_until date,
  -- It is set when publicity closes the window early.
  closed_at timestamptz,
  publicity_until date,
  approved_at timestamptz,
  -- It counts the requests to compute, so that a computation that has been overtaken stores nothing.
  turn integer not null default 1,
  progress real,
  has_failed boolean not null default false,
  computed_at timestamptz
);

create table grant_claims (
  id integer primary key generated always as identity,
  version integer not null default 1,
  programme_id integer not null references grant_programmes,
  operator_id text not null references operators,
  operator_name text not null,
  city_code text,
  status text not null default 'unsubmitted' check (status in ('unsubmitted', 'submitted', 'reviewed', 'returned', 'rejected')),
  -- The stations that it had when it was submitted. One that comes later is not claimed.
  station_ids integer[] not null default '{}',
  submitted_at timestamptz,
  unique nulls not distinct (programme_id, operator_id, city_code)
);

create table grant_payees (
  id integer primary key generated always as identity,
  programme_id integer not null references grant_programmes,
  claim_id integer not null references grant_claims,
  owner text not null,
  name text not null,
  bank text not null,
  masked_number text not null,
  sealed_number text not null,
  unique (claim_id, owner)
);

-- Names and places are copies, so that no later change of the register alters an approved award.
create table grant_awards (
  programme_id integer not null references grant_programmes,
  station_id integer not null,
  claim_id integer references grant_claims,
  cap_wh bigint not null,
  eligible_wh bigint not null,
  dc_w bigint not null,
  ac_w bigint not null,
  gross_fen bigint not null,
  earned_fen bigint not null,
  amount_fen bigint not null check (amount_fen between 0 and earned_fen),
  province_fen bigint not null check (province_fen >= 0),
  city_fen bigint not null check (city_fen >= 0),
  operator_id text not null,
  city_code text,
  county_code text,
  cause text,
  doubts text[] not null,
  station_code text not null,
  station_name text not null,
  operator_name text not null,
  owner text,
  owner_name text,
  cuts jsonb not null,
  facts jsonb not null,
  primary key (programme_id, station_id),
  check (province_fen + city_fen = amount_fen)
);
create index on grant_awards (programme_id, amount_fen, station_id);
create index on grant_awards (claim_id);
create index on grant_awards (station_id);

create table grant_piles (
  programme_id integer not null references grant_programmes,
  pile_id integer not null,
  station_id integer not null,
  amount_fen bigint not null,
  cause text,
  doubts text[] not null,
  facts jsonb not null,
  primary key (programme_id, pile_id)
);
create index on grant_piles (programme_id, station_id);

-- What people have said of a station or a pile. It outlasts each new computation of the awards.
create table grant_lines (
  id integer primary key generated always as identity,
  programme_id integer not null references grant_programmes,
  station_id integer not null references stations,
  is_left_out boolean not null default false,
  meter_wh bigint check (meter_wh >= 0),
  struck_reason text,
  unique (programme_id, station_id)
);

create table grant_pile_decisions (
  id integer primary key generated always as identity,
  programme_id integer not null references grant_programmes,
  pile_id integer not null references piles,
  -- The date that was confirmed. A pile without one was refused.
  confirmed_on date,
  unique (programme_id, pile_id)
);

-- Approval writes these three. The first two are what pays a day or a pile only once.
create table granted_days (
  programme_id integer not null references grant_programmes,
  station_id integer not null,
  since date not null,
  until date not null,
  primary key (programme_id, station_id, since),
  exclude using gist (int4range(station_id, station_id, '[]') with &&, daterange(since, until) with &&)
);
create index on granted_days (station_id);

create table granted_piles (
  pile_id integer primary key references piles,
  programme_id integer not null references grant_programmes
);

-- A station's orders of a month, as they stood. Arrays keep an order to about 20 bytes.
create table granted_orders (
  programme_id integer not null references grant_programmes,
  station_id integer not null,
  month text not null,
  ids bigint[] not null,
  energies_wh bigint[] not null,
  standings smallint[] not null,
  primary key (programme_id, station_id, month)
);

create table grant_payments (
  id integer primary key generated always as identity,
  programme_id integer not null,
  station_id integer not null,
  reference text not null,
  paid_on date not null,
  recorded_by text not null,
  recorded_at timestamptz not null,
  foreign key (programme_id, station_id) references grant_awards,
  unique (programme_id, station_id)
);

create table grant_recoveries (
  id integer primary key generated always as identity,
  pile_id integer not null unique references granted_piles,
  amount_fen bigint not null,
  left_on date not null,
  reference text not null,
  paid_on date not null,
  recorded_by text not null,
  recorded_at timestamptz not null
);

create table grant_log (
  id integer primary key generated always as identity,
  programme_id integer not null references grant_programmes on delete cascade,
  claim_id integer references grant_claims,
  station_id integer,
  at timestamptz not null,
  event text not null,
  account_id integer,
  actor text,
  subject text,
  reason text
);
create index on grant_log (programme_id);

create function keep_grant_within_budget() returns trigger language plpgsql as $$
begin
  if exists (
    select from grant_programmes where id = new.id
      and budget_fen < (select sum(amount_fen) from grant_awards where programme_id = new.id)
  ) then
    raise exception 'the awards pass the budget' using errcode = 'check_violation';
  end if;
  return null;
end $$;
-- It waits for the commit, because the budget and the awards change one after the other.
create constraint trigger within_budget after update on grant_programmes deferrable initially deferred
  for each row execute function keep_grant_within_budget();

create function keep_approved_programme() returns trigger language plpgsql as $$
begin
  if old.status in ('approved', 'paid') and (tg_op = 'DELETE' or new.status <> 'paid'
    or to_jsonb(new) - 'status' - 'version' <> to_jsonb(old) - 'status' - 'version') then
    raise exception 'an approved grant does not change' using errcode = 'restrict_violation';
  end if;
  return null;
end $$;
create trigger frozen after update or delete on grant_programmes for each row execute function keep_approved_programme();

create function keep_approved_grant() returns trigger language plpgsql as $$
begin
  if exists (select from grant_programmes where id in (select programme_id from changed) and approved_at is not null) then
    raise exception 'an approved grant does not change' using errcode = 'restrict_violation';
  end if;
  -- Touching the programme has its budget checked.
  if tg_table_name = 'grant_awards' then
    update grant_programmes set turn = turn where id in (select programme_id from changed);
  end if;
  return null;
end $$;

do $$
declare name text;
begin
  foreach name in array array['grant_claims', 'grant_payees', 'grant_awards', 'grant_piles', 'grant_lines',
    'grant_pile_decisions', 'granted_days', 'granted_piles', 'granted_orders']
  loop
    execute format('create trigger frozen_insert after insert on %I referencing new table as changed execute function keep_approved_grant()', name);
    execute format('create trigger frozen_update after update on %I referencing new table as changed execute function keep_approved_grant()', name);
    execute format('create trigger frozen_delete after delete on %I referencing old table as changed execute function keep_approved_grant()', name);
  end loop;
end $$;
`;
