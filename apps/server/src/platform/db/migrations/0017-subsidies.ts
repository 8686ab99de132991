export const subsidies = /* sql */ `
create table subsidy_rules (
  id integer primary key generated always as identity,
  name text not null,
  terms jsonb not null,
  budget_fen bigint not null,
  used_fen bigint not null default 0 check (used_fen between 0 and budget_fen),
  disabled boolean not null default false,
  created_at timestamptz not null
);

-- An application. It keeps the rule and the order as they stood.
create table subsidies (
  id bigint primary key generated always as identity,
  rule_id integer not null references subsidy_rules,
  member_id integer not null references members,
  order_id bigint not null references order_keys,
  rule_name text not null,
  terms jsonb not null,
  measure bigint not null,
  total_fen bigint not null,
  ended_at timestamptz not null,
  claimed_fen bigint not null check (claimed_fen > 0),
  status integer not null default 0 check (status between 0 and 2),
  -- The limits that held at its approval.
  limits jsonb,
  awarded_fen bigint not null default 0 check (awarded_fen between 0 and claimed_fen),
  withdrawn_fen bigint not null default 0 check (withdrawn_fen between 0 and awarded_fen),
  -- Why the platform itself ended it.
  closed_by text check (closed_by in ('refund', 'rebooking')),
  reason text,
  created_at timestamptz not null,
  decided_at timestamptz,
  decided_by text
);
create unique index on subsidies (order_id, rule_id) where closed_by is null;
create index on subsidies (order_id);
create index on subsidies (member_id, rule_id);
create index on subsidies (rule_id) where status = 0;
create index on subsidies (created_at, id);

alter table ledger_transfers add foreign key (subsidy_id) references subsidies;
create index on ledger_transfers (subsidy_id) where subsidy_id is not null;
`;
