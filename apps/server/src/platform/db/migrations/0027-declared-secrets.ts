export const declaredSecrets = /* sql */ `
-- A table's trigger names its secret columns, after the table's own name. The trail says only whether they changed.
drop function without_secrets;
create function without_secrets(fields jsonb, earlier jsonb, secrets text[]) returns jsonb language sql immutable as $$
  select jsonb_object_agg(key, case
    when key <> all(secrets) or value = 'null' then value
    when earlier is not null and earlier -> key <> value then '"(changed)"'
    else '"(secret)"'
  end) from jsonb_each(fields)
$$;

create or replace function record_change() returns trigger language plpgsql as $$
begin
  if to_jsonb(old) is distinct from to_jsonb(new) then
    insert into audit_changes (entry_id, table_name, before, after) values (
      current_setting('evcs.audit_entry')::bigint,
      tg_argv[0],
      without_secrets(to_jsonb(old), null, tg_argv[1:]),
      without_secrets(to_jsonb(new), to_jsonb(old), tg_argv[1:])
    );
  end if;
  return null;
end $$;
`;
