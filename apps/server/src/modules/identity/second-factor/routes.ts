import * as calls from '@evcs/contract/second-factor';
import type { Text } from '@evcs/domain/text';
import { Secret, TOTP } from 'otpauth';
import { renderSVG } from 'uqr';
import { audited, type LogEvent, recordEvent } from '../../../platform/audit.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { forgetCounters, limitRate } from '../../../platform/rates/durable-limits.ts';
import { badField, conflict } from '../../../platform/refusal.ts';
import { route } from '../../../transports/http/route.ts';
import { type OwnCall, requirePassword } from '../profile/change-own-password.ts';
import { finishStep, requireSession, revokeSessions } from '../sign-in/sessions.ts';
import { noteUse } from '../unused.ts';
import { findSecondFactor, newRecoveryCodes, spendCode } from './codes.ts';

const attempts = { max: 5, minutes: 15 };
const wrongCode = {
  zh: '动态口令或恢复码错误，或已经用过',
  en: 'The code is wrong, or has been used',
};
const alreadyOn = () =>
  conflict({
    zh: '已启用动态口令，请先解除',
    en: 'You have a second factor already; remove it first',
  });

/** It runs outside a transaction, so that a wrong code stays counted and logged. */
async function requireCode(
  call: OwnCall & { input: { code: string } },
  event: Pick<LogEvent, 'kind' | 'action'>,
  pending?: Row<'secondFactors'>,
) {
  const { db, now, caller, actor, input } = call;
  requireSession(caller);
  const factor = pending ?? (await findSecondFactor(db, caller.accountId));
  if (!factor) throw conflict({ zh: '尚未启用动态口令', en: 'You have no second factor' });
  const counter = `second-factor ${caller.accountId}`;
  await limitRate(db, counter, attempts, now());
  const kind = await spendCode(call, factor, input.code);
  if (!kind) {
    await recordEvent(call, { ...event, actor, succeeded: false, detail: wrongCode });
    throw badField('code', wrongCode);
  }
  await forgetCounters(db, counter);
  return kind;
}

const changing = (action: Text) => ({ kind: 'change', action }) as const;

/** None of these is a `command`: a code works once, so a repeated call is refused by itself. */
export const secondFactorRoutes = [
  route(calls.sendSecondFactor, async (call) => {
    const { db, now, caller, actor } = call;
    const event = {
      kind: 'sign-in',
      action: { zh: '验证动态口令', en: 'Give the second factor' },
    } as const;
    const kind = await requireCode(call, event);
    await finishStep(db, requireSession(caller), 'code');
    await noteUse(db, caller.accountId, now());
    const detail =
      kind === 'recovery' ? { zh: '使用了恢复码', en: 'With a recovery code' } : undefined;
    await recordEvent(call, { ...event, actor, succeeded: true, detail });
    return null;
  }),

  route(calls.beginSecondFactor, async (call) => {
    const { db, vault, province, caller, input } = call;
    requireSession(caller);
    // Otherwise whoever found a console open could lock its owner out.
    if (caller.step !== 'enrol')
      await requirePassword(call, calls.confirmSecondFactor.action, input.currentPassword ?? '');
    const totp = new TOTP({
      issuer: `EVCS ${province.name.en}`,
      label: caller.username,
      secret: new Secret(),
    });
    const secretSealed = vault.seal(totp.secret.base32);
    await db
      .insertInto('secondFactors')
      .values({ accountId: caller.accountId, secretSealed })
      .onConflict((row) =>
        row
          .column('accountId')
          .doUpdateSet({ secretSealed, lastCounter: 0 })
          .where('secondFactors.confirmedAt', 'is', null),
      )
      .returning('accountId')
      .executeTakeFirstOrThrow(alreadyOn);
    const uri = totp.toString();
    return {
      secret: totp.secret.base32,
      uri,
      image: `data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 3 }))}`,
    };
  }),

  route(calls.confirmSecondFactor, async (call) => {
    const { db, now, caller, actor } = call;
    const { action } = calls.confirmSecondFactor;
    const pending = await db
      .selectFrom('secondFactors')
      .selectAll()
      .where('accountId', '=', caller.accountId)
      .executeTakeFirst();
    if (pending?.confirmedAt) throw alreadyOn();
    await requireCode(call, changing(action), pending);
    const { recoveryCodes, recoveryHashes } = newRecoveryCodes();
    await audited(call, { actor, action, subject: caller.username }, async (tx) => {
      await tx
        .updateTable('secondFactors')
        .set({ confirmedAt: now(), recoveryHashes })
        .where('accountId', '=', caller.accountId)
        .where('secretSealed', '=', pending?.secretSealed ?? '')
        .where('confirmedAt', 'is', null)
        .returning('accountId')
        .executeTakeFirstOrThrow(() => badField('code', wrongCode));
      await finishStep(tx, requireSession(caller), 'enrol');
      await revokeSessions(tx, caller.accountId, 'factorChanged', now(), requireSession(caller));
    });
    return { recoveryCodes };
  }),

  route(calls.renewRecoveryCodes, async (call) => {
    const { caller, actor } = call;
    const { action } = calls.renewRecoveryCodes;
    await requireCode(call, changing(action));
    const { recoveryCodes, recoveryHashes } = newRecoveryCodes();
    await audited(call, { actor, action, subject: caller.username }, (tx) =>
      tx
        .updateTable('secondFactors')
        .set({ recoveryHashes })
        .where('accountId', '=', caller.accountId)
        .execute(),
    );
    return { recoveryCodes };
  }),

  route(calls.removeSecondFactor, async (call) => {
    const { caller, actor } = call;
    const { action } = calls.removeSecondFactor;
    await requireCode(call, changing(action));
    await audited(call, { actor, action, subject: caller.username }, (tx) =>
      tx.deleteFrom('secondFactors').where('accountId', '=', caller.accountId).execute(),
    );
    return null;
  }),
];
