import type { Bill, Progress } from '@evcs/cec102';
import { chargeProgress, connectorStatus } from '@evcs/domain/enums';
import { costOf } from '@evcs/domain/money';
import { hourMs, minuteMs } from '@evcs/domain/time';

/** A charge as it will be when it has run to its end. */
export interface Charge {
  orderNo: string;
  connectorCode: string;
  startedAt: Date;
  endedAt: Date;
  energyWh: number;
  electricityFen: number;
  serviceFen: number;
  stopReason?: number;
  phone?: string;
  plate?: string;
  vin?: string;
}

export type ChargeDraft = Partial<Charge> & Pick<Charge, 'connectorCode'>;

/** In 1/10,000 yuan per kWh, all day. */
export const tariff = { electricityPrice: 8000, servicePrice: 4000 };

const usualStayMs = 40 * minuteMs;
/** The feed carries kWh with two decimals. */
const onMeter = (wh: number) => Math.floor(wh / 10) * 10;

/** Fills in what a draft leaves out, as a car drawing 80% of the rated power would. */
export function planCharge(
  draft: ChargeDraft & Pick<Charge, 'orderNo' | 'startedAt'>,
  ratedW: number,
): Charge {
  const { startedAt, endedAt = new Date(startedAt.getTime() + usualStayMs) } = draft;
  const hours = (endedAt.getTime() - startedAt.getTime()) / hourMs;
  const { energyWh = onMeter(ratedW * 0.8 * Math.max(hours, 0)) } = draft;
  return {
    electricityFen: costOf(Math.abs(energyWh), tariff.electricityPrice),
    serviceFen: costOf(Math.abs(energyWh), tariff.servicePrice),
    ...draft,
    endedAt,
    energyWh,
  };
}

/** The charge as if it ended at a time. From its planned end on, it is the plan exactly. */
export function cutAt(charge: Charge, at: Date): Charge {
  if (at >= charge.endedAt) return charge;
  const start = charge.startedAt.getTime();
  const elapsed = Math.max(at.getTime() - start, 0);
  const share = elapsed && elapsed / (charge.endedAt.getTime() - start);
  return {
    ...charge,
    endedAt: new Date(start + elapsed),
    energyWh: onMeter(charge.energyWh * share),
    electricityFen: Math.round(charge.electricityFen * share),
    serviceFen: Math.round(charge.serviceFen * share),
  };
}

export const billOf = (charge: Charge): Bill => ({
  stopReason: 0,
  ...charge,
  totalFen: charge.electricityFen + charge.serviceFen,
});

/** A charge draws the same power throughout. */
export function wattsOf({ startedAt, endedAt, energyWh }: Charge): number {
  const stayMs = endedAt.getTime() - startedAt.getTime();
  return stayMs <= 0 ? 0 : (energyWh * hourMs) / stayMs;
}

export function progressOf(charge: Charge, at: Date, hasEnded = false): Progress {
  const { orderNo, connectorCode, startedAt } = charge;
  const { endedAt, energyWh, electricityFen, serviceFen } = cutAt(charge, at);
  const watts = hasEnded ? 0 : wattsOf(charge);
  const voltageA = watts > 7000 ? 500 : 220;
  return {
    orderNo,
    connectorCode,
    stage: hasEnded ? chargeProgress.code.ended : chargeProgress.code.charging,
    connectorStatus: hasEnded ? connectorStatus.code.idle : connectorStatus.code.charging,
    voltageA,
    currentA: watts / voltageA,
    // The car arrives at 20%, with a battery of 70 kWh, or a larger one if the charge needs it.
    soc: 20 + Math.round((80 * energyWh) / Math.max(56_000, charge.energyWh)),
    startedAt,
    sampledAt: endedAt,
    energyWh,
    electricityFen,
    serviceFen,
    totalFen: electricityFen + serviceFen,
  };
}
