import type { Bill as SentBill } from '@evcs/cec102';
import { holdReasonLabels } from '@evcs/domain/orders';
import type { Text } from '@evcs/domain/text';
import type { MessageEntry } from '../messages/index.ts';
import type { Bill, BillOutcome } from '../orders/index.ts';

export const toBill = ({ phone, plate, vin, ...sent }: SentBill): Bill => ({
  orderNo: sent.orderNo,
  namedStation: sent.stationCode ?? null,
  pileCode: sent.pileCode ?? null,
  connectorCode: sent.connectorCode ?? null,
  startedAt: sent.startedAt,
  endedAt: sent.endedAt,
  energyWh: sent.energyWh ?? null,
  electricityFen: sent.electricityFen ?? null,
  serviceFen: sent.serviceFen ?? null,
  totalFen: sent.totalFen ?? null,
  stopReason: sent.stopReason ?? null,
  periods: sent.periods,
  details: (phone ?? plate ?? vin) ? { phone, plate, vin } : undefined,
});

/** A repeat of a disputed bill does not count as disputed, so that its sender stops resending it. */
export const isDisputed = (outcome: BillOutcome | undefined): boolean =>
  outcome?.result === 'held' || outcome?.result === 'conflict';

const conflicts: Text = {
  zh: '与该订单已处理的账单不一致，已留待人工处理',
  en: "It differs from the order's decided bill, and is kept for review",
};
const findingFields = { feesDoNotAddUp: 'TotalMoney', overlap: 'StartTime' };

/** What the log says of one message's bills. */
export function describeBills(
  outcomes: BillOutcome[],
): Pick<MessageEntry, 'result' | 'cause' | 'booked' | 'held' | 'findings'> {
  const disputed = outcomes.filter(isDisputed);
  const [first] = disputed;
  return {
    result: first ? (first.holdReason ? 'held' : 'conflict') : 'accepted',
    cause: first && (first.holdReason ? holdReasonLabels[first.holdReason] : conflicts),
    booked: outcomes.filter(({ result }) => result === 'booked').length,
    held: disputed.length,
    findings: outcomes.flatMap(({ orderNo, findings }) =>
      findings.map((kind) => ({
        kind,
        field: findingFields[kind],
        example: `StartChargeSeq: "${orderNo}"`,
      })),
    ),
  };
}
