import { queryFor } from '@evcs/api-client';
import { listHolidays } from '@evcs/contract/reports';
import {
  periodBefore,
  type ReportKind,
  reportPeriodName,
  reportPeriodOn,
} from '@evcs/domain/reports';
import { useText, useToday } from '@evcs/ui';
import { useQuery } from '@tanstack/react-query';

const offered = { month: 120, quarter: 40, half: 20, year: 10 };

/** Gives a function that lists the periods of a kind, the latest first. */
export function usePeriods() {
  const text = useText();
  const today = useToday();
  const holidays = useQuery(queryFor(listHolidays, {})).data ?? [];
  return (kind: ReportKind) => {
    if (kind === 'holiday')
      return holidays.map(({ period, name, to }) => ({
        value: period,
        label: name,
        isOver: to < today,
      }));
    const periods = [reportPeriodOn(kind, today)];
    while (periods.length < offered[kind]) periods.push(periodBefore(periods.at(-1) ?? ''));
    return periods.map((value, at) => ({
      value,
      label: text(reportPeriodName(value)),
      isOver: at > 0,
    }));
  };
}
