import { type Insertable, sql } from 'kysely';
import { records } from '../../platform/db/bulk.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Tables } from '../../platform/db/tables/index.ts';
import type { LedgerAccount, Wallets } from '../../platform/db/tables/ledger.ts';

export type Transfer = Omit<Insertable<Tables['ledgerTransfers']>, 'id' | 'entryCount'>;

/** When, and by whom and why if a person did it. */
export type Occasion = Pick<Transfer, 'at' | 'username' | 'note'>;

/**
 * The one function that moves money. `amounts` says what each account gains, in fen. The caller holds
 * the member's lock. The database refuses amounts that do not add up to zero, or that overdraw a wallet.
 */
export async function moveMoney(
  tx: Tx,
  transfer: Transfer,
  amounts: Partial<Record<LedgerAccount, number>>,
): Promise<void> {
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
