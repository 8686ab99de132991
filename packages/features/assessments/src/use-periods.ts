import { assessedPeriodName } from '@evcs/domain/assessments';
import { addMonths, periodKeysBetween } from '@evcs/domain/time';
import { useText, useToday } from '@evcs/ui';

const monthsOffered = 36;

/** The quarters and years that have begun, the latest first, and the last quarter that has ended. */
export function usePeriods() {
  const [today, text] = [useToday(), useText()];
  const latestFirst = (period: 'quarter' | 'year') =>
    periodKeysBetween(period, addMonths(today, -monthsOffered), today).toReversed();
  const quarters = latestFirst('quarter');
  return {
    periods: [...quarters, ...latestFirst('year')].map((value) => ({
      value,
      label: text(assessedPeriodName(value)),
    })),
    lastQuarter: quarters[1] ?? '',
  };
}
