import type { StationOverview } from '@evcs/contract/assets';
import { statsLabels } from '@evcs/contract/stats';
import { formatPercent, KeyFigures, SectionTitle, usageFigures, usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

const percent = (share: number | null) => ({
  value: share === null ? null : share * 100,
  places: 1,
  unit: '%',
});

export function RecentUse({ station: { id, recent } }: { station: StationOverview }) {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  if (!recent) return null;
  const { from, to, countedShare } = recent;
  const { orders, energyKwh, chargingHours, electricityFee, serviceFee, totalAmount } =
    usageFigures(recent);
  const share = formatPercent(countedShare);
  const note =
    countedShare !== null && countedShare < 1 ? t`Counts ${share} of the orders` : undefined;
  return (
    <>
      <SectionTitle note={`${from} – ${to}`}>{t`The last 30 days`}</SectionTitle>
      <KeyFigures
        figures={[
          { ...orders, href: linkTo('orderList', { station: id, from, to }) },
          energyKwh,
          chargingHours,
          {
            label: text(statsLabels.timeUtilisation),
            ...percent(recent.timeUtilisation),
            note,
            hint: t`Charging hours ÷ (connectors in service × 24 h), each summed over the days. Only orders on known connectors count.`,
          },
        ]}
      />
      <KeyFigures
        figures={[
          totalAmount,
          electricityFee,
          serviceFee,
          {
            label: text(statsLabels.powerUtilisation),
            ...percent(recent.powerUtilisation),
            note,
            hint: t`kWh ÷ (rated kW × 24 h), each summed over the days. Only orders on known connectors count.`,
          },
        ]}
      />
    </>
  );
}
