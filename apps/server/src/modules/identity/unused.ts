import { dayMs } from '@evcs/domain/time';
import { sql, type SqlBool } from 'kysely';
import type { Config } from '../../platform/config.ts';
import type { Db } from '../../platform/db/db.ts';

/** For a query over `accounts`. */
export const usedAt = sql<Date | null>`(select used_at from account_uses where account_id = accounts.id)`;

/** The time before locking was switched on does not count, so switching it on locks nobody. */
export const isLocked = ({ EVCS_UNUSED_DAYS: days }: Config, now: Date) =>
  days === 0
    ? sql<SqlBool>`false`
    : sql<SqlBool>`(accounts.status = 'active' and greatest(
        ${usedAt}, accounts.created_at, (select coalesce(locks_unused_since, ${now}) from installation)) < ${new Date(now.getTime() - days * dayMs)})`;

export async function noteUse(db: Db, accountId: number, now: Date): Promise<void> {
  await db
    .insertInto('accountUses')
    .values({ accountId, usedAt: now })
    .onConflict((row) => row.column('accountId').doUpdateSet({ usedAt: now }))
    .execute();
}

export const lockedCause = ({ EVCS_UNUSED_DAYS: days }: Config) => ({
  zh: `该账号超过 ${days} 天未使用，已被锁定，请联系管理员解锁`,
  en: `This account was unused for ${days} days, and is locked. Ask an administrator to unlock it`,
});
