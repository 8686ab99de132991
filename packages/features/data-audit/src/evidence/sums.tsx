import type { EvidenceOf } from '@evcs/contract/audit-findings';
import { formatKwh } from '@evcs/domain/energy';
import { formatYuan } from '@evcs/domain/money';
import { addDays, daysBetween, periodKeysBetween } from '@evcs/domain/time';
import { formatNumber, TrendChart } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Explanation, Lanes } from './parts.tsx';

const kwhOf = (wh: number) => `${formatNumber(formatKwh(Math.round(wh)))} kWh`;
const percentOf = (share: number) => `${formatNumber(100 * share, 2)}%`;

/** Every day from the first to the last, so that a day without orders shows as a gap. */
function everyDay<Day extends { day: string }>(days: Day[], valueOf: (day: Day) => number | null) {
  const [first, last] = [days[0], days.at(-1)];
  const periods = first && last ? periodKeysBetween('day', first.day, last.day) : [];
  const known = new Map(days.map((each) => [each.day, valueOf(each)]));
  return { periods, values: periods.map((day) => known.get(day) ?? null) };
}

export function Utilisation({ days, runs, overPercent, leastDays }: EvidenceOf<'utilisation'>) {
  const { t } = useLingui();
  const shareOf = ({ seconds, connectors }: (typeof days)[number]) => seconds / connectors / 86_400;
  const [run] = runs.toSorted((a, b) => daysBetween(b.from, b.to) - daysBetween(a.from, a.to));
  const [quietest] = days
    .filter(({ day }) => run && day >= run.from && day <= run.to)
    .toSorted((a, b) => shareOf(a) - shareOf(b));
  if (!run || !quietest) return null;
  const { periods, values } = everyDay(days, (day) => 100 * shareOf(day));
  const { day, connectors } = quietest;
  const [hours, share, length] = [
    formatNumber(quietest.seconds / 3600, 2),
    percentOf(shareOf(quietest)),
    daysBetween(run.from, run.to) + 1,
  ];
  const title = t`Time utilisation by day`;
  return (
    <Explanation
      title={title}
      steps={[
        [t`The longest run of busy days`, `${run.from} → ${run.to}`],
        [
          t`Its quietest day, ${day}`,
          t`${hours} hours ÷ (${connectors} connectors × 24 hours) = ${share}`,
        ],
        [t`So each of its days is over the bound`, `${share} > ${overPercent}%`],
        [t`It lasted at least as long as the bound`, t`${length} days ≥ ${leastDays} days`],
      ]}
    >
      <TrendChart
        title={title}
        periods={periods}
        series={[{ kind: 'bar', label: title, unit: '%', places: 1, values }]}
        reference={{ value: overPercent, label: `${overPercent}%` }}
      />
    </Explanation>
  );
}

export function EnergyLeap({
  weeks,
  leaps,
  factor,
  overKwh,
  medianWeeks,
}: EvidenceOf<'energyLeap'>) {
  const { t } = useLingui();
  const [leap] = leaps.toSorted((a, b) => b.wh / b.medianWh - a.wh / a.medianWh);
  if (!leap) return null;
  const boundWh = factor * leap.medianWh;
  const shown = weeks.slice(weeks.findIndex(({ wh }) => wh > 0));
  const title = t`Energy by week, from Monday`;
  return (
    <Explanation
      title={title}
      steps={[
        [t`The week, which had no holiday`, `${leap.monday} → ${addDays(leap.monday, 6)}`],
        [
          t`Its energy is large enough to be judged`,
          `${kwhOf(leap.wh)} > ${formatNumber(overKwh)} kWh`,
        ],
        [
          t`The median of the ${medianWeeks} weeks before, which all had energy`,
          kwhOf(leap.medianWh),
        ],
        [t`The most that is plausible`, `${kwhOf(leap.medianWh)} × ${factor} = ${kwhOf(boundWh)}`],
        [t`Its energy is above that`, `${kwhOf(leap.wh)} > ${kwhOf(boundWh)}`],
      ]}
    >
      <TrendChart
        title={title}
        periods={shown.map(({ monday }) => monday)}
        series={[
          {
            kind: 'bar',
            label: t`The week's energy`,
            unit: 'kWh',
            values: shown.map(({ wh }) => formatKwh(wh)),
          },
        ]}
        reference={{ value: boundWh / 1000, label: `${factor} ×` }}
      />
    </Explanation>
  );
}

export function IdenticalOrders({
  groups,
  among,
  overPercent,
  leastOrders,
  leastKwh,
}: EvidenceOf<'identicalOrders'>) {
  const { t } = useLingui();
  const [commonest] = groups;
  if (!commonest) return null;
  const nameOf = ({ wh, seconds }: typeof commonest) => {
    const [energy, minutes] = [kwhOf(wh), formatNumber(seconds / 60, 2)];
    return t`${energy} in ${minutes} minutes`;
  };
  const [share, bound] = [percentOf(commonest.orders / among), (among * overPercent) / 100];
  return (
    <Explanation
      title={t`The commonest pairs of energy and duration`}
      steps={[
        [
          t`The month's orders of ${leastKwh} kWh or more`,
          `${formatNumber(among)} ≥ ${leastOrders}`,
        ],
        [t`The commonest pair`, nameOf(commonest)],
        [
          t`Its share of those orders`,
          `${formatNumber(commonest.orders)} ÷ ${formatNumber(among)} = ${share}`,
        ],
        [t`That is over the bound`, `${share} > ${overPercent}%`],
      ]}
    >
      <Lanes
        scale={[0, commonest.orders * 1.05]}
        lanes={groups
          .filter(({ isOver }, index) => isOver || index < 4)
          .map((group) => ({
            name: nameOf(group),
            value: `${formatNumber(group.orders)} · ${percentOf(group.orders / among)}`,
            tone: group.isOver ? 'warning' : 'info',
            bar: [0, group.orders],
            doubt: group.isOver ? [bound, group.orders] : undefined,
          }))}
        doubtLabel={t`Beyond ${overPercent}% of the orders`}
      />
    </Explanation>
  );
}

export function Price({ days, fen, wh, isLow, lowest, highest }: EvidenceOf<'price'>) {
  const { t } = useLingui();
  const { periods, values } = everyDay(days, (day) =>
    day.wh > 0 ? (10 * day.fen) / day.wh : null,
  );
  const [paid, price] = [
    `¥${formatNumber(formatYuan(fen))}`,
    `¥${formatNumber((10 * fen) / wh, 4)}`,
  ];
  const bound = isLow ? lowest : highest;
  const boundLabel = `¥${formatNumber(bound, 2)}`;
  const title = t`Price of a kWh by day`;
  return (
    <Explanation
      title={title}
      steps={[
        [t`What the month's paid orders cost at this public station`, paid],
        [t`Their energy`, kwhOf(wh)],
        [t`The price of a kWh`, `${paid} ÷ ${kwhOf(wh)} = ${price}`],
        isLow
          ? [t`That is under the bound`, `${price} < ${boundLabel}`]
          : [t`That is over the bound`, `${price} > ${boundLabel}`],
      ]}
    >
      <TrendChart
        title={title}
        periods={periods}
        series={[{ kind: 'bar', label: t`The price of a kWh`, unit: '¥', places: 4, values }]}
        reference={{ value: bound, label: boundLabel }}
      />
    </Explanation>
  );
}
