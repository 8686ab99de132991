import { hash } from 'node:crypto';
import { codes } from '@evcs/contract/envelope';
import { addDays, dayOf, startOfDay } from '@evcs/domain/time';
import * as z from 'zod';
import { audited, type Deed } from './audit.ts';
import type { Db, Tx } from './db/db.ts';
import { jobKind } from './jobs/job-kind.ts';
import { conflict, Refusal } from './refusal.ts';
import type { Services } from './services.ts';

const keptDays = 90;

export const idempotencyKey = z
  .string()
  .regex(/^[!-~]{1,200}$/)
  .describe(
    `Unique to this deed. For ${keptDays} days, a repeat by the same account gets the first answer`,
  );

export interface Attempt {
  accountId: number;
  /** The `Idempotency-Key` header. */
  key: string | undefined;
  /** What is asked. A repeat must ask the same. */
  request: unknown;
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
    zh: '此操作涉及资金，须带 Idempotency-Key 请求头（1 至 200 个可见 ASCII 字符）',
    en: 'This call moves money, and needs an Idempotency-Key header of 1 to 200 visible ASCII characters',
  });
}

/** Sets what a repeat is told. Work that goes on after its transaction calls this again when it ends. */
export async function keepAnswer(db: Db, { accountId, key }: Attempt, data: unknown) {
  await db
    .updateTable('idempotencyKeys')
    .set({ answer: { data } })
    .where((eb) => eb.and({ accountId, key: requireKey(key) }))
    .execute();
}

/**
 * An audited transaction that happens once for each key. The key commits with the work, so a refused
 * call does not use it up, and a twin that arrives meanwhile waits for the first answer.
 */
export async function auditedOnce<Answer>(
  services: Pick<Services, 'db' | 'now'>,
  deed: Deed,
  attempt: Attempt,
  work: (tx: Tx) => Promise<Answer>,
): Promise<{ answer: Answer; isRepeat: boolean }> {
  const { accountId, request } = attempt;
  const key = requireKey(attempt.key);
  const inputHash = hash('sha256', JSON.stringify(request));
  try {
    return await audited(services, deed, async (tx) => {
      const claim = await tx
        .insertInto('idempotencyKeys')
        .values({ accountId, key, inputHash, at: services.now() })
        .onConflict((taken) => taken.columns(['accountId', 'key']).doUpdateSet({ key }))
        .returningAll()
        .executeTakeFirstOrThrow();
      if (claim.inputHash !== inputHash) {
        throw conflict({
          zh: '此 Idempotency-Key 已用于内容不同的请求',
          en: 'This Idempotency-Key was already used with other input',
        });
      }
      if (claim.answer) throw new Repeat(claim.answer.data);

      const answer = await work(tx);
      await keepAnswer(tx, attempt, answer);
      return { answer, isRepeat: false };
    });
  } catch (error) {
    if (!(error instanceof Repeat)) throw error;
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the same request stored it
    return { answer: error.answer as Answer, isRepeat: true };
  }
}

export const forgetKeysJob = jobKind({
  name: 'forget-idempotency-keys',
  label: { zh: '清理过期的幂等键', en: 'Forget old idempotency keys' },
  group: 'regular',
  data: z.object({}),
  timeoutSeconds: 600,
  retries: 1,
  schedule: '40 3 * * *',
});

export const forgetKeys = (db: Db, now: Date): Promise<unknown> =>
  db
    .deleteFrom('idempotencyKeys')
    .where('at', '<', startOfDay(addDays(dayOf(now), -keptDays)))
    .execute();
