export const audit = /* sql */ `
-- It names its actor as they were, and has no foreign key to them, so that it outlives an account.
create table audit_entries (
  id bigint primary key generated always as identity,
  at timestamptz not null,
  kind text not null check (kind in ('sign-in', 'change')),
  action jsonb not null,
  subject text,
  succeeded boolean not null,
  account_id integer,
  username text not null,
  audience text,
  address text
);
create index on audit_entries (at, id);
create index on audit_entries (account_id, at);
create index on audit_entries (lower(username), at);
create index on audit_entries using gin (
  (action ->> 'zh') gin_trgm_ops, (action ->> 'en') gin_trgm_ops,
  username gin_trgm_ops, address gin_trgm_ops, subject gin_trgm_ops
);

create table audit_changes (
  id bigint primary key generated always as identity,
  entry_id bigint not null references audit_entries,
  table_name text not null,
  before jsonb,
  after jsonb
);
create index on audit_changes (entry_id, id);
-- The name of the record that changed.
create index on audit_changes using gin (coalesce(
  coalesce(after, before) ->> 'username', coalesce(after, before) ->> 'name',
  coalesce(after, before) ->> 'title', coalesce(after, before) ->> 'order_no',
  coalesce(after, before) ->> 'path', coalesce(after, before) ->> 'code',
  coalesce(after, before) ->> 'reference', coalesce(after, before) ->> 'rule_name'
) gin_trgm_ops);

create function refuse_edit() returns trigger language plpgsql as $$
begin
  raise exception '% is append-only', tg_table_name using errcode = 'restrict_violation';
end $$;
create trigger append_only before update or delete or truncate on audit_entries execute function refuse_edit();
create trigger append_only before update or delete or truncate on audit_changes execute function refuse_edit();

-- A secret is known by its column's name. The trail says only whether it changed.
create function without_secrets(fields jsonb, earlier jsonb) returns jsonb language sql immutable as $$
  select jsonb_object_agg(key, case
    when key !~ '(^|_)(hash|sealed|secret)(_|$)' or value = 'null' then value
    when earlier is not null and earlier -> key <> value then '"(changed)"'
    else '"(secret)"'
  end) from jsonb_each(fields)
$$;

create function record_change() returns trigger language plpgsql as $$
begin
  if to_jsonb(old) is distinct from to_jsonb(new) then
    insert into audit_changes (entry_id, table_name, before, after) values (
      current_setting('evcs.audit_entry')::bigint,
      tg_argv[0],
      without_secrets(to_jsonb(old), null),
      without_secrets(to_jsonb(new), to_jsonb(old))
    );
  end if;
  return null;
end $$;
`;
