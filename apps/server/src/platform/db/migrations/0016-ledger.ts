export const ledger = /* sql */ `
create table recharges (
  id integer primary key generated always as identity,
  member_id integer not null references members,
  amount_fen bigint not null check (amount_fen > 0),
  pay_method integer not null,
  reference text not null,
  note text,
  status integer not null check (status between 0 and 3),
  created_at timestamptz not null,
  created_by text not null,
  creator_id integer,
  decided_at timestamptz,
  decided_by text,
  reversed_at timestamptz,
  reversed_by text,
  reason text
);
create unique index recharges_reference on recharges (upper(reference)) where status in (0, 1);
create index on recharges (member_id);
create index on recharges (created_at, id);
create index on recharges (amount_fen, id);
create index on recharges using gin (reference gin_trgm_ops);

-- A transfer names the parties, and its entries say which of their accounts it changes.
create table ledger_transfers (
  id bigint primary key generated always as identity,
  kind text not null,
  at timestamptz not null,
  entry_count integer not null check (entry_count >= 2),
  member_id integer not null references members,
  operator_id text references operators,
  order_id bigint references order_keys,
  recharge_id integer references recharges,
  subsidy_id bigint,
  username text,
  note text
);
create index on ledger_transfers (member_id, id);
create index on ledger_transfers (order_id) where order_id is not null;
create index on ledger_transfers (operator_id, at) where operator_id is not null;
create index on ledger_transfers (at, id) where operator_id is not null;

create table ledger_entries (
  id bigint primary key generated always as identity,
  transfer_id bigint not null references ledger_transfers,
  account text not null check (account in ('platform', 'subsidy', 'owed', 'received', 'operator', 'budget')),
  amount_fen bigint not null check (amount_fen <> 0),
  -- After this entry, for a member's accounts. The others keep none, so that they are no hot row.
  balance_fen bigint,
  unique (transfer_id, account)
);

create table wallets (
  member_id integer primary key references members,
  platform_fen bigint not null default 0 check (platform_fen >= 0),
  subsidy_fen bigint not null default 0 check (subsidy_fen >= 0),
  owed_fen bigint not null default 0 check (owed_fen >= 0)
);

create function open_wallets() returns trigger language plpgsql as $$
begin
  insert into wallets (member_id) values (new.id);
  return null;
end $$;
create trigger open_wallets after insert on members for each row execute function open_wallets();

create function post_entry() returns trigger language plpgsql as $$
begin
  update wallets set
    platform_fen = platform_fen + case new.account when 'platform' then new.amount_fen else 0 end,
    subsidy_fen = subsidy_fen + case new.account when 'subsidy' then new.amount_fen else 0 end,
    owed_fen = owed_fen - case new.account when 'owed' then new.amount_fen else 0 end
  where member_id = (select member_id from ledger_transfers where id = new.transfer_id)
  returning case new.account when 'platform' then platform_fen when 'subsidy' then subsidy_fen else -owed_fen end
  into strict new.balance_fen;
  return new;
end $$;
create trigger post_entry before insert on ledger_entries for each row
  when (new.account in ('platform', 'subsidy', 'owed')) execute function post_entry();

create function refuse_balance_edit() returns trigger language plpgsql as $$
begin
  raise exception 'only a transfer changes a wallet' using errcode = 'restrict_violation';
end $$;
create trigger by_transfer_only before insert or update or delete or truncate on wallets
  when (pg_trigger_depth() = 0) execute function refuse_balance_edit();

-- Counting the entries also keeps any from being added to an old transfer.
create function require_balance() returns trigger language plpgsql as $$
declare
  checked bigint := to_jsonb(new) ->> tg_argv[0];
begin
  if not (
    select count(*) = (select entry_count from ledger_transfers where id = checked) and sum(amount_fen) = 0
    from ledger_entries where transfer_id = checked
  ) then
    raise exception 'transfer % does not balance', checked using errcode = 'check_violation';
  end if;
  return null;
end $$;
create constraint trigger balanced after insert on ledger_transfers initially deferred
  for each row execute function require_balance('id');
create constraint trigger balanced after insert on ledger_entries initially deferred
  for each row execute function require_balance('transfer_id');

create trigger append_only before update or delete or truncate on ledger_transfers execute function refuse_edit();
create trigger append_only before update or delete or truncate on ledger_entries execute function refuse_edit();
`;
