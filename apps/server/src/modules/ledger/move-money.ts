import { type Insertable, sql } from 'kysely';
import type { ActorContext } from '../../platform/audit.ts';
import { records } from '../../platform/db/bulk.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables.ts';
import type { LedgerAccount, Wallets } from './tables.ts';

export type Transfer = Omit<Insertable<Tables['ledgerTransfers']>, 'id' | 'entryCount'>;

/** When a transfer happened and, if a person made it, who and why. */
export type TransferOrigin = Pick<Transfer, 'at' | 'username' | 'note'>;

/** What each account gains, in fen. */
type Amounts = Partial<Record<LedgerAccount, number>>;

/**
 * The one function that moves money. The caller holds the member's lock. The database refuses amounts
 * that do not add up to zero, or that overdraw a wallet. Whatever enters the subsidy wallet first
 * repays the subsidy that the member owes, in a transfer of its own.
 */
export async function moveMoney(
  tx: Tx,
  transfer: Transfer,
  amounts: Amounts,
): Promise<{ debtRepaidFen: number }> {
  await postTransfer(tx, transfer, amounts);
  if ((amounts.subsidy ?? 0) <= 0) return { debtRepaidFen: 0 };

  const { memberId, orderId, subsidyId, at, username } = transfer;
  const { subsidyFen, owedFen } = await readWallets(tx, memberId);
  const debtRepaidFen = Math.min(subsidyFen, owedFen);
  // It names no operator, because it is no part of the order's payment or the operator's statement.
  await postTransfer(
    tx,
    { kind: 'debtRepayment', memberId, orderId, subsidyId, at, username },
    { subsidy: -debtRepaidFen, owed: debtRepaidFen },
  );
  return { debtRepaidFen };
}

async function postTransfer(tx: Tx, transfer: Transfer, amounts: Amounts): Promise<void> {
  const entries = Object.entries(amounts)
    .filter(([, amountFen]) => amountFen !== 0)
    .map(([account, amountFen]) => ({ account, amountFen }));
  if (entries.length === 0) return;
  const { id } = await tx
    .insertInto('ledgerTransfers')
    .values({ ...transfer, entryCount: entries.length })
    .returning('id')
    .executeTakeFirstOrThrow();
  await sql`
    insert into ledger_entries (transfer_id, account, amount_fen)
    select ${id}::bigint, account, amount_fen from ${records('ledgerEntries', entries)}`.execute(
    tx,
  );
}

export const readWallets = (db: Db, memberId: number): Promise<Wallets> =>
  db.selectFrom('wallets').selectAll().where('memberId', '=', memberId).executeTakeFirstOrThrow();

export const transferOriginOf = ({ actor, now }: ActorContext, note?: string | null) => ({
  at: now(),
  username: actor.username,
  note,
});
