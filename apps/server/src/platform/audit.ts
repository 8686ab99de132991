import { userInfo } from 'node:os';
import type { Text } from '@evcs/domain/text';
import { sql } from 'kysely';
import type { Tx } from './db/db.ts';
import type { Row } from './db/tables.ts';
import { transact } from './db/transact.ts';
import type { Services } from './services.ts';
import type { LogKind } from '@evcs/contract/system-log';
import { count } from './rates/durable-limits.ts';

export type Actor = Pick<Row<'auditEntries'>, 'accountId' | 'username' | 'audience' | 'address'> & {
  apiKey?: string | undefined;
};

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

/** What changes no record: a sign-in, an export or a refusal. */
export interface LogEvent extends AuditAction {
  kind: LogKind;
  succeeded: boolean;
  detail?: Text | undefined;
}

export async function recordEvent(
  { db, now }: Pick<Services, 'db' | 'now'>,
  { actor, ...event }: LogEvent,
): Promise<void> {
  await db
    .insertInto('auditEntries')
    .values({ ...actor, ...event, at: now() })
    .execute();
}

const refusalsKept = { max: 30, minutes: 10 };

/** The log cannot be emptied, so one account or address adds only so many refusals to it. The last says so. */
export async function recordRefusal(
  services: Pick<Services, 'db' | 'now'>,
  event: Omit<LogEvent, 'succeeded'> & { detail: Text },
): Promise<void> {
  const { max, minutes } = refusalsKept;
  const { accountId, address } = event.actor;
  const counter = await count(
    services.db,
    `refusals ${accountId ?? '-'} ${event.kind === 'sign-in' ? address : ''}`,
    minutes,
    services.now(),
  );
  if (counter.count > max) return;
  const { zh, en } = event.detail;
  const last = {
    zh: `${zh}（${minutes} 分钟内已有 ${max} 次，其余不再记录）`,
    en: `${en} (${max} within ${minutes} minutes; the rest are not recorded)`,
  };
  await recordEvent(services, {
    ...event,
    succeeded: false,
    detail: counter.count === max ? last : event.detail,
  });
}

/**
 * Names the record that an audited action only reads. The log shows the name to those who may read
 * its table.
 */
export async function noteSeen(
  tx: Tx,
  table: string,
  name: string | Record<string, unknown>,
): Promise<void> {
  const row = typeof name === 'string' ? { name } : name;
  await tx
    .insertInto('auditChanges')
    .values({
      entryId: sql`current_setting('evcs.audit_entry')::bigint`,
      tableName: table,
      before: row,
      after: row,
    })
    .execute();
}

export interface ActorContext {
  actor: Pick<Actor, 'accountId' | 'username'>;
  now: () => Date;
}
