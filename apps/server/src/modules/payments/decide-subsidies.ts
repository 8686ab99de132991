import type { Decisions } from '@evcs/contract/subsidies';
import { subsidyStatus } from '@evcs/domain/enums';
import { formatYuan } from '@evcs/domain/money';
import type { Language, Text } from '@evcs/domain/text';
import { sumBy } from 'es-toolkit/math';
import type { ActorContext } from '../../platform/audit.ts';
import type { Tx } from '../../platform/db/db.ts';
import { conflict } from '../../platform/refusal.ts';
import { moveMoney, type TransferOrigin, transferOriginOf } from '../ledger/index.ts';
import { lockMembers, memberDisabled } from '../members/index.ts';
import { lockPayers, settleUnpaid } from '../orders/index.ts';
import {
  type Application,
  awardOf,
  findLimits,
  lockRules,
  markApproved,
  markRejected,
  requireApplications,
} from '../subsidies/index.ts';

type Reviewer = ActorContext & { language: Language };

const causes = {
  decided: { zh: '该申请已处理', en: 'The application was already decided' },
  unpaid: { zh: '订单尚未支付，支付后才能通过', en: 'The order must be paid first' },
  budget: { zh: '该规则的预算已用完', en: "The rule's budget is used up" },
  cap: { zh: '该会员已达到补贴限额', en: 'The member has reached the cap' },
  order: { zh: '该订单已没有可补贴的金额', en: 'No part of the order is left to subsidise' },
};

interface Award {
  awardedFen: number;
  debtRepaidFen: number;
}

/** `decide` returns the amount that it awarded, or the reason why it could not decide. */
async function decideEach(
  tx: Tx,
  ids: readonly string[],
  language: Language,
  decide: (application: Application) => Promise<Award | Text>,
): Promise<Decisions> {
  const applications = await requireApplications(tx, ids);
  const skipped: { id: string; orderNo: string; cause: Text }[] = [];
  const awards: Award[] = [];
  for (const application of applications) {
    const { id, orderNo, status } = application;
    const outcome =
      status === subsidyStatus.code.applying ? await decide(application) : causes.decided;
    if ('awardedFen' in outcome) awards.push(outcome);
    else skipped.push({ id: String(id), orderNo, cause: outcome });
  }
  const decided = awards.length;
  if (skipped[0] && decided === 0) throw conflict(skipped[0].cause);
  return {
    decided,
    awarded: formatYuan(sumBy(awards, ({ awardedFen }) => awardedFen)),
    debtRepaid: formatYuan(sumBy(awards, ({ debtRepaidFen }) => debtRepaidFen)),
    skipped: skipped.map((skip) => ({ ...skip, cause: skip.cause[language] })),
  };
}

async function award(
  tx: Tx,
  application: Application,
  origin: TransferOrigin,
): Promise<Award | Text> {
  const { limits, awaitsPayment } = await findLimits(tx, application);
  if (awaitsPayment) return causes.unpaid;
  if (limits.budget === 0) return causes.budget;
  if (limits.cap === 0) return causes.cap;
  const awardedFen = awardOf(limits);
  if (awardedFen === 0) return causes.order;

  const { id: subsidyId, memberId, orderId } = application;
  await markApproved(tx, application, { awardedFen, limits }, origin);
  const { debtRepaidFen } = await moveMoney(
    tx,
    { kind: 'subsidy', memberId, orderId, subsidyId, ...origin },
    { budget: -awardedFen, subsidy: awardedFen },
  );
  return { awardedFen, debtRepaidFen };
}

export async function approveApplications(tx: Tx, reviewer: Reviewer, ids: readonly string[]) {
  const asked = await requireApplications(tx, ids);
  const memberIds = asked.map(({ memberId }) => memberId);
  const members = await lockPayers(tx, memberIds);
  await lockRules(tx, new Set(asked.map(({ ruleId }) => ruleId)));
  const origin = transferOriginOf(reviewer);
  const decisions = await decideEach(tx, ids, reviewer.language, async (application) =>
    members.get(application.memberId)?.disabled ? memberDisabled : award(tx, application, origin),
  );
  await settleUnpaid(tx, memberIds, origin.at);
  return decisions;
}

export async function rejectApplications(
  tx: Tx,
  reviewer: Reviewer,
  { ids, reason }: { ids: readonly string[]; reason: string },
) {
  const asked = await requireApplications(tx, ids);
  await lockMembers(tx, new Set(asked.map(({ memberId }) => memberId)));
  return decideEach(tx, ids, reviewer.language, async (application) => {
    await markRejected(tx, application, reason, transferOriginOf(reviewer));
    return { awardedFen: 0, debtRepaidFen: 0 };
  });
}
