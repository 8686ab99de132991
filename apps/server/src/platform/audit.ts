import { userInfo } from 'node:os';
import type { Text } from '@evcs/domain/text';
import { sql } from 'kysely';
import type { Db, Tx } from './db/db.ts';
import type { Row } from './db/tables.ts';
import { transact } from './db/transact.ts';
import type { Services } from './services.ts';

export type Actor = Pick<Row<'auditEntries'>, 'accountId' | 'username' | 'audience' | 'address'>;

export interface AuditAction {
  actor: Actor;
  action: Text;
  subject?: string;
}

export const commandLineActor = (): Actor => ({
  accountId: null,
  username: userInfo().username,
  audience: null,
  address: null,
});

/**
 * Runs an audited transaction. The database records each changed row, before and after, so the
 * change and its audit entry commit together or not at all.
 */
export const audited = <Result>(
  { db, now }: Pick<Services, 'db' | 'now'>,
  { actor, action, subject }: AuditAction,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> =>
  transact(db, async (tx) => {
    const { id } = await tx
      .insertInto('auditEntries')
      .values({ ...actor, at: now(), kind: 'change', action, subject, succeeded: true })
      .returning('id')
      .executeTakeFirstOrThrow();
    await sql`select set_config('evcs.audit_entry', ${String(id)}, true)`.execute(tx);
    return work(tx);
  });

export async function recordSignIn(
  db: Db,
  { actor, action }: AuditAction,
  succeeded: boolean,
  at: Date,
): Promise<void> {
  await db
    .insertInto('auditEntries')
    .values({ ...actor, at, kind: 'sign-in', action, succeeded })
    .execute();
}

/** Records a refusal that matters, such as a wrong password. Other refusals leave no audit entry. */
export async function recordRefusedChange(
  db: Db,
  auditAction: AuditAction,
  at: Date,
): Promise<void> {
  const { actor, action, subject } = auditAction;
  await db
    .insertInto('auditEntries')
    .values({ ...actor, at, kind: 'change', action, subject, succeeded: false })
    .execute();
}

/**
 * Names the record that an audited action only reads. The log shows the name to those who may read
 * its table.
 */
export async function noteSeen(tx: Tx, table: string, name: string): Promise<void> {
  await tx
    .insertInto('auditChanges')
    .values({
      entryId: sql`current_setting('evcs.audit_entry')::bigint`,
      tableName: table,
      before: { name },
      after: { name },
    })
    .execute();
}

export interface ActorContext {
  actor: Pick<Actor, 'accountId' | 'username'>;
  now: () => Date;
}
