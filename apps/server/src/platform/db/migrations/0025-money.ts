export const money = /* sql */ `
-- Two references with one key are the same. Earlier data may hold such pairs, so the index is not unique.
create function reference_key(reference text) returns text language sql immutable as $$
  select upper(regexp_replace(reference, '[[:space:]\\u0085\\u1680\\u2028\\u2029]', '', 'g'))
$$;
create index on recharges (reference_key(reference));

alter table notices add column recharge_id integer references recharges;
insert into notices (audience, permission, kind, recharge_id, title, body, link, posted_at)
select 'operations', 'wallet:confirm', 'recharge', id,
  '{"zh": "大额充值待确认", "en": "A large recharge awaits confirmation"}',
  '{"zh": "须由另一人确认后才能入账。", "en": "It is credited once a second person confirms it."}',
  '{"target": "recharge", "query": {"status": "0"}}', now()
from recharges where status = 0 order by id;

-- A member who both holds and owes subsidy repays as much as the wallet holds.
insert into ledger_transfers (kind, at, entry_count, member_id)
select 'debtRepayment', now(), 2, member_id from wallets where subsidy_fen > 0 and owed_fen > 0 order by member_id;
insert into ledger_entries (transfer_id, account, amount_fen)
select id, account, direction * least(subsidy_fen, owed_fen)
from ledger_transfers join wallets using (member_id), (values ('subsidy', -1), ('owed', 1)) sides (account, direction)
where kind = 'debtRepayment' order by id, direction;

-- These checks run now, because a later migration could not alter a table that has checks waiting.
set constraints balanced immediate;
set constraints balanced deferred;
`;
