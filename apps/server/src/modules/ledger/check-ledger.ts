import { formatYuan } from '@evcs/domain/money';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/db.ts';

const maxNamed = 100;

const postings = sql`ledger_entries join ledger_transfers transfers on transfers.id = transfer_id`;

/**
 * Each query gives an account's name, its balance according to the records, and its balance according to
 * the ledger.
 */
const comparisons = [
  sql`select 'transfer ' || transfer_id, 0, sum(amount_fen) from ledger_entries group by transfer_id`,

  sql`select 'member ' || member_id || ', ' || account || ' account', fen, posted
    from wallets cross join lateral (
      values ('platform', platform_fen), ('subsidy', subsidy_fen), ('owed', -owed_fen)
    ) held (account, fen)
    left join (select member_id, account, sum(amount_fen) posted from ${postings} group by 1, 2) sums
    using (member_id, account)`,

  sql`select 'recharge ' || reference, case status when 1 then amount_fen else 0 end, posted
    from recharges left join (
      select recharge_id id, -sum(amount_fen) posted from ${postings} where account = 'received' group by 1
    ) sums using (id)`,

  sql`select 'order ' || order_no || ' of ' || keys.operator_id || ', paid from ' || account, fen, posted
    from member_orders join order_keys keys on keys.id = order_id
    cross join lateral (values ('platform', platform_fen), ('subsidy', subsidy_fen)) paid (account, fen)
    left join (
      select order_id, account, -sum(amount_fen) posted from ${postings} where operator_id is not null group by 1, 2
    ) sums using (order_id, account)`,

  sql`select 'order ' || order_no || ' of ' || booked.operator_id || ', paid to its operator',
      case status when 6 then 0 else coalesce(booked.total_fen, 0) - booked.refund_fen end, posted
    from member_orders join booked_orders booked on (booked.id, booked.ended_at) = (order_id, member_orders.ended_at)
    left join (
      select order_id, sum(amount_fen) posted from ${postings} where account = 'operator' group by 1
    ) sums using (order_id)
    where state <> 'linked'`,

  sql`select 'subsidy ' || id, awarded_fen - withdrawn_fen, posted
    from subsidies left join (
      select subsidy_id id, -sum(amount_fen) posted from ${postings} where account = 'budget' group by 1
    ) sums using (id)`,

  sql`select 'subsidy rule ' || id || ' (' || name || '), budget used', used_fen, posted
    from subsidy_rules left join (
      select rule_id id, -sum(amount_fen) posted from ${postings} join subsidies on subsidies.id = subsidy_id
      where account = 'budget' group by 1
    ) sums using (id)`,
];

/** Names each account whose records disagree with the entries, and each debt that should have been repaid. */
export const checkLedger = async (db: Db): Promise<string[]> => [
  ...(await compareRecords(db)),
  ...(await findUnrepaidDebts(db)),
];

async function findUnrepaidDebts(db: Db): Promise<string[]> {
  const wallets = await db
    .selectFrom('wallets')
    .selectAll()
    .where('subsidyFen', '>', 0)
    .where('owedFen', '>', 0)
    .orderBy('memberId')
    .limit(maxNamed)
    .execute();
  return wallets.map(
    ({ memberId, subsidyFen, owedFen }) =>
      `member ${memberId}: holds ${formatYuan(subsidyFen)} of subsidy while owing ${formatYuan(owedFen)}`,
  );
}

async function compareRecords(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string; recorded: number; posted: number | null }>`
    select * from (${sql.join(comparisons, sql` union all `)}) compared (name, recorded, posted)
    where recorded <> coalesce(posted, 0) limit ${maxNamed}`.execute(db);
  return rows.map(
    ({ name, recorded, posted }) =>
      `${name}: recorded as ${formatYuan(recorded)}, but the ledger has ${formatYuan(posted ?? 0)}`,
  );
}
