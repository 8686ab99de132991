export const dataAudit = /* sql */ `
-- 'operator_id' has no foreign key, because checking one would wait for the lock that the operator's feed holds.
create table audit_findings (
  id integer primary key generated always as identity,
  version integer not null default 1,
  rule text not null,
  station_id integer not null references stations,
  month text not null,
  operator_id text not null,
  city_code text,
  county_code text,
  status text not null check (status in ('open', 'cleared', 'confirmed', 'lapsed')),
  evidence jsonb not null,
  -- Names each piece of evidence, such as an order or a week. Only a new one reopens a cleared finding.
  evidence_marks jsonb not null,
  twin_id integer references stations,
  orders integer not null,
  energy_wh bigint,
  orders_digest text not null,
  -- What the audit finds now. These are null unless that differs from what an official decided on.
  latest_orders integer,
  latest_energy_wh bigint,
  notice_id integer references rectifications on delete set null,
  found_at timestamptz not null,
  is_announced boolean not null default false,
  unique (station_id, month, rule)
);
create index on audit_findings (found_at, id);
create index on audit_findings (operator_id, status);

-- A copy of each order as it was judged, which stays when the order is corrected or its import is withdrawn.
create table audit_finding_orders (
  finding_id integer not null references audit_findings,
  order_id bigint not null,
  order_no text not null,
  connector_code text,
  started_at timestamptz not null,
  ended_at timestamptz not null,
  energy_wh bigint,
  total_fen bigint,
  primary key (finding_id, order_id)
);
create index on audit_finding_orders (order_id);

create table audit_finding_log (
  id integer primary key generated always as identity,
  finding_id integer not null references audit_findings,
  at timestamptz not null,
  event text not null,
  actor text,
  reason text,
  orders integer not null,
  energy_wh bigint
);
create index on audit_finding_log (finding_id);

-- What each station's month looked like when it was last audited.
create table audited_months (
  station_id integer not null,
  month text not null,
  fingerprint text not null,
  rules text not null,
  primary key (station_id, month)
);

-- It has at most one row.
create table data_audit_progress (
  id boolean primary key default true check (id),
  running_since timestamptz,
  last_started_at timestamptz,
  last_finished_at timestamptz
);
`;
