import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { codes } from '@evcs/contract/envelope';
import type { company as companyFields, register } from '@evcs/contract/registration';
import { sql, type SqlBool } from 'kysely';
import type * as z from 'zod';
import type { Tx } from '../../../platform/db/db.ts';
import { type Attempt, auditedOnceIfKeyed, isRepeat } from '../../../platform/idempotency.ts';
import { limitRate } from '../../../platform/rates/durable-limits.ts';
import { badField } from '../../../platform/refusal.ts';
import { postNotice } from '../../notices/index.ts';
import { usernameTaken } from '../access/refusals.ts';
import { hashPassword } from '../passwords.ts';
import type { AnonymousContext } from './context.ts';
import { checkPhoneCode, requireOpenRegistration, spendPhoneCode } from './phone-codes.ts';
import { requireStrong } from '../password-rules.ts';

type Company = z.output<typeof companyFields>;

const perAddress = { max: 60, minutes: 60 };

/** A rejected applicant can apply again under the same username, by verifying the same phone. */
const appliesAgain = sql<SqlBool>`accounts.status = 'requested' and accounts.phone = excluded.phone
  and accounts.audience = excluded.audience and (
    select bool_and(audit_status = 2) from operator_applications where account_id = accounts.id
  )`;

/** Stores an account with no role and no scope, which cannot sign in until it is approved. */
export async function requestAccount(
  context: AnonymousContext,
  { password, phoneCode, note, company, ...person }: ParsedInputOf<typeof register>,
  attempt: Attempt,
): Promise<null> {
  const { db, now, audience, address } = context;
  requireOpenRegistration(context);
  const isOperator = audience === 'operator';
  if (isOperator && !company) {
    throw badField('company', { zh: '请填写企业信息', en: "The company's details are required" });
  }
  requireStrong(context.config, person.username, password);
  await limitRate(db, `register ${address}`, perAddress, now());
  // The first attempt spent the phone's code, so a repeat must be known before the code is checked.
  if (await isRepeat(db, attempt)) return null;
  await checkPhoneCode(context, person.phone, phoneCode);
  const passwordHash = await hashPassword(password);

  const auditAction = {
    actor: { accountId: null, username: person.username, audience, address },
    action: { zh: '申请账号', en: 'Request an account' },
  };
  await auditedOnceIfKeyed(context, auditAction, attempt, async (tx) => {
    await spendPhoneCode(tx, person.phone);
    const details = { ...person, passwordHash, requestNote: note || null };
    const { id } = await tx
      .insertInto('accounts')
      .values({ ...details, audience, status: 'requested', createdAt: now() })
      .onConflict((conflict) =>
        conflict
          .expression(sql`lower(username)`)
          .doUpdateSet(details)
          .where(appliesAgain),
      )
      .returning('id')
      .executeTakeFirstOrThrow(usernameTaken);
    if (!isOperator || !company) return;
    await fileApplication(tx, id, company, now());
    await tellReviewers(tx, context, company);
  });
  return null;
}

async function fileApplication(
  tx: Tx,
  accountId: number,
  company: Company,
  createdAt: Date,
): Promise<void> {
  const taken = () =>
    badField(
      'company.operatorId',
      { zh: '该运营商已存在或正在审核中', en: 'That operator has already joined or applied' },
      codes.conflict,
    );
  const admitted = tx.selectFrom('operators').select('id').where('id', '=', company.operatorId);
  if (await admitted.executeTakeFirst()) throw taken();
  await tx
    .insertInto('operatorApplications')
    .values({ ...company, accountId, createdAt })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(taken);
}

const tellReviewers = (
  tx: Tx,
  { province, now }: AnonymousContext,
  { operatorId, name }: Company,
) =>
  postNotice(tx, {
    audience: 'operations',
    kind: 'application',
    permission: 'operator:review',
    // An application lies in no city, so only reviewers of the whole province hear of it.
    cityCode: province.code,
    link: { target: 'applicationList', query: { q: operatorId } },
    postedAt: now(),
    title: { zh: `新的接入申请：${name}`, en: `New application: ${name}` },
    body: {
      zh: `${name}（${operatorId}）申请接入平台，等待审核。`,
      en: `${name} (${operatorId}) has applied for access, and waits for review.`,
    },
  });
