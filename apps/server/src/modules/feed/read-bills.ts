import type { Bill as SentBill } from '@evcs/cec102';
import {
  type BandEnergy,
  bandOfPeriod,
  type BandSchedule,
  byBand,
  statedBands,
} from '@evcs/domain/bands';
import { holdReasonLabels } from '@evcs/domain/orders';
import type { Text } from '@evcs/domain/text';
import { sumBy } from 'es-toolkit/math';
import type { MessageEntry } from '../messages/index.ts';
import type { Bill, BillOutcome } from '../orders/index.ts';

const bandFields = byBand((band) => `${band}Wh` as const);

type Period = NonNullable<Bill['periods']>[number];

/** The periods give the bands only if each that has energy lies in one. */
function bandsOfPeriods(periods: readonly Period[]): BandEnergy | undefined {
  if (periods.some(({ band, energyWh }) => !band && energyWh !== 0)) return undefined;
  return statedBands((wanted) =>
    sumBy(periods, ({ band, energyWh = 0 }) => (band === wanted ? energyWh : 0)),
  );
}

function detailsOf(sent: SentBill): Bill['details'] {
  const {
    phone,
    plate,
    vin,
    paidFen,
    payChannel,
    discount,
    stopCode,
    stopText,
    meterStartWh,
    meterEndWh,
  } = sent;
  const paidAt = sent.paidAt?.toISOString();
  const details = {
    phone,
    plate,
    vin,
    paidFen,
    paidAt,
    payChannel,
    discount,
    stopCode,
    stopText,
    meterStartWh,
    meterEndWh,
  };
  return Object.values(details).some((value) => value !== undefined) ? details : undefined;
}

export function toBill(sent: SentBill, schedule: BandSchedule | undefined): Bill {
  const periods: Period[] | undefined = schedule
    ? sent.periods?.map((period) => ({
        ...period,
        band: bandOfPeriod(schedule, period.startedAt, period.endedAt),
      }))
    : sent.periods;
  return {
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
    hasRoundedFees: sent.hasRoundedFees,
    stopReason: sent.stopReason ?? null,
    periods,
    bands: statedBands((band) => sent[bandFields[band]]) ?? (periods && bandsOfPeriods(periods)),
    details: detailsOf(sent),
  };
}

/** A repeat of a disputed bill does not count as disputed, so that its sender stops resending it. */
export const isDisputed = (outcome: BillOutcome | undefined): boolean =>
  outcome?.result === 'held' || outcome?.result === 'conflict';

const conflicts: Text = {
  zh: '与该订单已处理的账单不一致，已留待人工处理',
  en: "It differs from the order's decided bill, and is kept for review",
};
const findingFields = {
  feesDoNotAddUp: 'TotalMoney',
  bandsDoNotAddUp: 'TotalPower',
  overlap: 'StartTime',
};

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
