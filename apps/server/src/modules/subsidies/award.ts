/** What a rule gives an order, without I/O. */
import { quotaType, subsidyBasis, subsidyResult } from '@evcs/domain/enums';
import { proRata } from '@evcs/domain/money';
import { dayOf, periodKey } from '@evcs/domain/time';
import type { AwardLimits, SubsidyTerms } from './tables.ts';

/** 100%, in hundredths of a percent. */
export const wholeRatio = 10_000;

interface OrderFacts {
  endedAt: Date;
  cityCode: string | null;
  totalFen: number | null;
  energyWh: number | null;
  stars: number | null;
  level: number;
}

const { orderAmount, energy, stationStar, userLevel } = subsidyBasis.code;

/** Undefined unless the order qualifies. An unknown value is in no range. */
export function claimOf(terms: SubsidyTerms, facts: OrderFacts) {
  const { totalFen, cityCode } = facts;
  const measure = {
    [orderAmount]: totalFen,
    [energy]: facts.energyWh,
    [stationStar]: facts.stars,
    [userLevel]: facts.level,
  }[terms.basis];
  const day = dayOf(facts.endedAt);
  if (!totalFen || typeof measure !== 'number') return undefined;
  if (measure < (terms.min ?? 0) || measure >= (terms.max ?? Infinity)) return undefined;
  if (day < terms.from || day > terms.to) return undefined;
  if (terms.cityCodes.length > 0 && !terms.cityCodes.includes(cityCode ?? '')) return undefined;

  const isRatio = terms.result === subsidyResult.code.ratio;
  const claimedFen = isRatio ? proRata(totalFen, terms.value, wholeRatio) : terms.value;
  return claimedFen > 0 ? { measure, totalFen, claimedFen } : undefined;
}

/** The day or month over which a cap is counted. It is undefined for any other kind of cap. */
export function capPeriodOf(type: number, endedAt: Date): string | undefined {
  if (type === quotaType.code.perDay) return periodKey('day', endedAt);
  return type === quotaType.code.perMonth ? periodKey('month', endedAt) : undefined;
}

export const awardOf = (limits: AwardLimits): number =>
  Math.min(limits.afterRefunds, limits.order, limits.cap ?? Infinity, limits.budget);

/** A claim shrinks with its order's refunds, as a paid subsidy would have. */
export const afterRefunds = (fen: number, order: { totalFen: number; refundFen: number }): number =>
  fen - proRata(fen, order.refundFen, order.totalFen);
