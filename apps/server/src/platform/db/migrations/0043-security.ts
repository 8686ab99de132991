export const security = /* sql */ `
insert into roles (code, audience) values
  ('system-admin', 'operations'), ('security-admin', 'operations'), ('audit-admin', 'operations');

alter table installation add security_level integer not null default 2, add locks_unused_since timestamptz;

alter table accounts
  add password_set_at timestamptz,
  add is_password_given boolean not null default false,
  add earlier_password_hashes text[] not null default '{}';
update accounts set password_set_at = now();

-- Apart from the account, so that a sign-in is no change to it.
create table account_uses (
  account_id integer primary key references accounts on delete cascade,
  used_at timestamptz not null
);
insert into account_uses
select account_id, max(at) from audit_entries
where kind = 'sign-in' and succeeded and account_id in (select id from accounts) group by 1;

alter table sessions add steps text[] not null default '{}';

create table second_factors (
  account_id integer primary key references accounts on delete cascade,
  secret_sealed text not null,
  confirmed_at timestamptz,
  last_counter bigint not null default 0,
  recovery_hashes text[] not null default '{}'
);

create table api_keys (
  id integer primary key generated always as identity,
  account_id integer not null references accounts,
  name text not null,
  token_hash text not null unique,
  ending text not null,
  permissions text[] not null,
  scope jsonb not null,
  ends_on date not null,
  created_at timestamptz not null,
  used_at timestamptz,
  revoked_at timestamptz
);

alter table audit_entries add detail jsonb, add api_key text,
  drop constraint audit_entries_kind_check,
  add check (kind in ('sign-in', 'change', 'export', 'refusal'));

drop index audit_changes_coalesce_idx;
create index audit_changes_name on audit_changes using gin (coalesce(
  coalesce(after, before) ->> 'username', coalesce(after, before) ->> 'name',
  coalesce(after, before) ->> 'title', coalesce(after, before) ->> 'order_no',
  coalesce(after, before) ->> 'path', coalesce(after, before) ->> 'code',
  coalesce(after, before) ->> 'reference', coalesce(after, before) ->> 'rule_name',
  coalesce(after, before) ->> 'file_name'
) gin_trgm_ops);

drop index members_name_id_idx;
create index members_by_name on members (name collate pinyin, id);
`;
