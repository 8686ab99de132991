import type { Size } from '../size.ts';
import { padded, pick, roll } from './dice.ts';

const terms = JSON.stringify({
  basis: 1,
  min: null,
  max: null,
  result: 1,
  value: 100,
  from: '2020-01-01',
  to: '2099-12-31',
  cityCodes: [],
  cap: null,
});

/** One order in 25 is paid from a wallet, and one in ten of those has applied for a subsidy. */
export function members(size: Size): string {
  const count = size.orders / 100;
  return /* sql */ `
insert into members (id, name, phone, level, key_customer, created_at) overriding system value
select n, ${pick('n', 'family', '王李张刘陈杨黄赵吴周徐孙'.split(''))} || ${pick('n', 'given', '伟芳娜敏静丽强磊军洋勇艳杰涛明超'.split(''))}
    || ${pick('n', 'second', ['', ...'华平文玉建国海春志'.split('')])},
  '199' || ${padded('n::bigint * 7919 % 100000000', 8)}, ${roll('n', 'level', 5, 2)}, (n % 50 = 0)::int,
  (select min(midnight) from bench.days) - (${count} - n + 1) * interval '5 minutes'
from generate_series(1, ${count}) n;
insert into member_cars (member_id, plate, type)
select id, '浙A' || ${padded('id', 6)}, ${roll('id', 'car', 7, 3)} from members;

insert into member_orders (order_id, member_id, operator_id, state, ended_at, total_fen, platform_fen)
select id, ${roll('id', 'member', count, 1.5)}, operator_id, 'paid', ended_at, total_fen, total_fen
from booked_orders where id % 25 = 0 order by id;

insert into recharges (member_id, amount_fen, pay_method, reference, status, created_at, created_by)
select id, (coalesce(spent, 0) / 10000 + 1) * 10000, ${roll('id', 'method', 3)}, 'BANK' || ${padded('id', 10)}, 1, created_at, 'admin'
from members left join (select member_id as id, sum(total_fen)::bigint as spent from member_orders group by 1) sums using (id)
order by id;

insert into subsidy_rules (name, terms, budget_fen, created_at) values ('每单补贴（生成）', '${terms}', 100000000, now());
insert into subsidies (rule_id, member_id, order_id, rule_name, terms, measure, total_fen, ended_at, claimed_fen,
  status, awarded_fen, created_at)
select rules.id, member_id, order_id, name, terms, total_fen, total_fen, ended_at, 100, approved, approved * 100, ended_at
from member_orders, subsidy_rules rules, lateral (select (ended_at < current_date - 7)::int as approved) decision
where order_id % 250 = 0 order by order_id;
update subsidy_rules set used_fen = (select sum(awarded_fen) from subsidies);

create temporary table moves as
select row_number() over (order by at, kind, member_id, order_id) as id, * from (
  select 'recharge' as kind, created_at as at, member_id, null as operator_id, null::bigint as order_id,
    id as recharge_id, null::int as subsidy_id, 'received' as giver, 'platform' as taker, amount_fen as fen from recharges
  union all
  select 'payment', ended_at, member_id, operator_id, order_id, null, null, 'platform', 'operator', total_fen from member_orders
  union all
  select 'subsidy', created_at, member_id, null, order_id, null, id, 'budget', 'subsidy', awarded_fen from subsidies where status = 1
) every_kind;
insert into ledger_transfers (id, kind, at, entry_count, member_id, operator_id, order_id, recharge_id, subsidy_id)
  overriding system value
select id, kind, at, 2, member_id, operator_id, order_id, recharge_id, subsidy_id from moves;
create temporary view sides as
select * from moves, lateral (values (giver, -fen), (taker, fen)) side (account, amount_fen);
insert into ledger_entries (transfer_id, account, amount_fen, balance_fen)
select id, account, amount_fen,
  case when account in ('platform', 'subsidy') then sum(amount_fen) over (partition by member_id, account order by id) end
from sides order by id, account;
insert into wallets (member_id, platform_fen, subsidy_fen)
select member_id, sum(amount_fen) filter (where account = 'platform'), coalesce(sum(amount_fen) filter (where account = 'subsidy'), 0)
from sides group by 1 order by 1;
`;
}
