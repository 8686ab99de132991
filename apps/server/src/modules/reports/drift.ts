import type { Drift } from '@evcs/contract/reports';
import type { Usage } from '@evcs/contract/usage';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import type { Row } from '../../platform/db/tables.ts';
import {
  nameOfGroup,
  type Range,
  readStats,
  type StatsContext,
  totalLabel,
} from '../stats/index.ts';
import type { ReportFigures } from './tables.ts';

/** Converts a decimal string with fixed places to an integer of its smallest unit. */
const units = (decimal: string | null | undefined): number =>
  Number(decimal?.replace('.', '') ?? 0);

function gained(then: Usage | undefined, now: Usage | undefined) {
  const more = (name: 'energyKwh' | 'totalAmount' | 'refundAmount') =>
    units(now?.[name]) - units(then?.[name]);
  return {
    orders: (now?.orders ?? 0) - (then?.orders ?? 0),
    energyKwh: formatKwh(more('energyKwh')),
    totalAmount: formatYuan(more('totalAmount')),
    refundAmount: formatYuan(more('refundAmount')),
  };
}

/** Works out how late, corrected and refunded bills have changed the period since its report was issued. */
export async function driftOf(
  context: StatsContext,
  issue: Row<'issuedReports'>,
  figures: ReportFigures,
  days: Range,
): Promise<Drift[]> {
  const { language } = context.viewer;
  const current = await readStats(
    { ...context, viewer: { ...context.viewer, scope: issue.scope } },
    { ...issue.filters, ...days, by: 'city', period: 'month' },
  );
  const sides = [figures.parts.city, current.groups];
  const changed = [...new Set(sides.flat().map(({ key }) => key))].flatMap((key) => {
    const [then, now] = sides.map((rows) => rows.find((row) => row.key === key));
    const gain = gained(then, now);
    const hasChanged = Object.values(gain).some((amount) => Number(amount) !== 0);
    return hasChanged ? [{ key, name: nameOfGroup('city', key, language), ...gain }] : [];
  });
  const total = {
    key: 'total',
    name: totalLabel[language],
    ...gained(figures.totals, current.totals),
  };
  return changed.length > 0 ? [...changed, total] : [];
}
