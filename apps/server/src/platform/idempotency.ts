import { hash, scrypt } from 'node:crypto';
import type { Endpoint } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import { addDays, dayOf, startOfDay } from '@evcs/domain/time';
import * as z from 'zod';
import { type AuditAction, audited } from './audit.ts';
import type { Db, Tx } from './db/db.ts';
import { jobKind } from './jobs/job-kind.ts';
import { conflict, Refusal } from './refusal.ts';
import type { Services } from './services.ts';

const keptDays = 90;

export const idempotencyKey = z
  .string()
  .regex(/^[!-~]{1,200}$/)
  .describe(
    `Unique to this change. For ${keptDays} days, a repeat by the same account gets the first answer`,
  );

export interface Attempt {
  /** This is 0 for a caller who has no account yet. */
  accountId: number;
  /** The `Idempotency-Key` header. */
  key: string | undefined;
  /** The request's content. A repeat with the same key must have the same content. */
  request: unknown;
  secretIn?: Endpoint['secretIn'];
}

/** Undoes a repeat's transaction, so that it leaves nothing in the audit trail. */
class Repeat extends Error {
  readonly answer: unknown;

  constructor(answer: unknown) {
    super('This call was answered before');
    this.answer = answer;
  }
}

function requireKey(header: string | undefined): string {
  const { data } = idempotencyKey.safeParse(header);
  if (data) return data;
  throw new Refusal(codes.badInput, {
    zh: 'Idempotency-Key 请求头须为 1 至 200 个可见 ASCII 字符，涉及资金的操作必须携带',
    en: 'The Idempotency-Key header takes 1 to 200 visible ASCII characters, and a call that moves money needs one',
  });
}

/**
 * A request that contains a password is hashed as slowly as a password, so that the stored hash
 * does not help to guess it.
 */
async function hashRequest({ accountId, key, request, secretIn }: Attempt): Promise<string> {
  const text = JSON.stringify(request);
  if (secretIn !== 'input') return hash('sha256', text);
  return new Promise((resolve, reject) => {
    scrypt(text, `${accountId} ${key}`, 32, { N: 2 ** 15, maxmem: 2 ** 26 }, (error, derived) =>
      error ? reject(error) : resolve(derived.toString('hex')),
    );
  });
}

/** Says whether the key has been used, for a call that must know before its transaction starts. */
export async function isRepeat(db: Db, attempt: Attempt): Promise<boolean> {
  if (attempt.key === undefined) return false;
  const kept = await db
    .selectFrom('idempotencyKeys')
    .select('inputHash')
    .where((eb) => eb.and({ accountId: attempt.accountId, key: requireKey(attempt.key) }))
    .executeTakeFirst();
  return kept !== undefined && kept.inputHash === (await hashRequest(attempt));
}

/**
 * Stores the answer that a repeated call gets. Work that continues after its transaction calls this
 * again when it ends.
 */
export async function keepAnswer(db: Db, { accountId, key }: Attempt, data: unknown) {
  await db
    .updateTable('idempotencyKeys')
    .set({ answer: { data } })
    .where((eb) => eb.and({ accountId, key: requireKey(key) }))
    .execute();
}

/**
 * Runs an audited transaction once for each key. The key commits with the work, so a refused call
 * does not use it up, and a duplicate that arrives meanwhile waits for the first answer.
 */
export async function auditedOnce<Answer>(
  services: Pick<Services, 'db' | 'now'>,
  auditAction: AuditAction,
  attempt: Attempt,
  work: (tx: Tx) => Promise<Answer>,
): Promise<{ answer: Answer; isRepeat: boolean }> {
  const { accountId, secretIn } = attempt;
  const key = requireKey(attempt.key);
  const inputHash = await hashRequest(attempt);
  try {
    return await audited(services, auditAction, async (tx) => {
      const claim = await tx
        .insertInto('idempotencyKeys')
        .values({ accountId, key, inputHash, at: services.now() })
        .onConflict((taken) => taken.columns(['accountId', 'key']).doUpdateSet({ key }))
        .returningAll()
        .executeTakeFirstOrThrow();
      if (claim.inputHash !== inputHash) {
        throw conflict({
          zh: '上一次提交其实已经生效，且内容与本次不同（Idempotency-Key 相同）。请先查看结果',
          en: 'This Idempotency-Key was already used with other input, and that attempt took effect. Look at its result first',
        });
      }
      if (claim.answer && secretIn === 'output') {
        throw conflict({
          zh: '上一次提交已经生效。其结果含有密钥，平台没有留存，请使用“查看密钥”',
          en: 'An earlier attempt took effect. Its answer held keys and was not kept; reveal them instead',
        });
      }
      if (claim.answer) throw new Repeat(claim.answer.data);

      const answer = await work(tx);
      await keepAnswer(tx, attempt, secretIn === 'output' ? null : answer);
      return { answer, isRepeat: false };
    });
  } catch (error) {
    if (!(error instanceof Repeat)) throw error;
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the same request stored it
    return { answer: error.answer as Answer, isRepeat: true };
  }
}

/** An audited transaction, which happens once if its caller sent a key. */
export const auditedOnceIfKeyed = async <Answer>(
  services: Pick<Services, 'db' | 'now'>,
  auditAction: AuditAction,
  attempt: Attempt,
  work: (tx: Tx) => Promise<Answer>,
): Promise<Answer> =>
  attempt.key === undefined
    ? audited(services, auditAction, work)
    : (await auditedOnce(services, auditAction, attempt, work)).answer;

export const forgetKeysJob = jobKind({
  name: 'forget-idempotency-keys',
  label: { zh: '清理过期的幂等键', en: 'Forget old idempotency keys' },
  timeoutSeconds: 600,
  retries: 1,
  schedule: '40 3 * * *',
});

export const forgetKeys = (db: Db, now: Date): Promise<unknown> =>
  db
    .deleteFrom('idempotencyKeys')
    .where('at', '<', startOfDay(addDays(dayOf(now), -keptDays)))
    .execute();
