import type { Db, Tx } from './db.ts';

const attempts = 5;
const deadlock = '40P01';

export const hasSqlState = (error: unknown, state: string): boolean =>
  error instanceof Error && 'code' in error && error.code === state;

/**
 * Runs `work` in one transaction, and again if PostgreSQL ended it to break a deadlock.
 * So `work` must touch nothing but `tx`; on the embedded database the outer `db` would hang.
 */
export async function transact<Result>(db: Db, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction().execute(work);
    } catch (error) {
      if (attempt === attempts || !hasSqlState(error, deadlock)) throw error;
    }
  }
}

/** Runs `work` for its result alone, and undoes whatever it wrote. */
export async function rehearse<Result>(db: Db, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  const tx = await db.startTransaction().execute();
  try {
    return await work(tx);
  } finally {
    await tx.rollback().execute();
  }
}

/** Runs several queries against one moment of the data. */
export const inSnapshot = <Result>(db: Db, read: (tx: Tx) => Promise<Result>): Promise<Result> =>
  db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(read);
