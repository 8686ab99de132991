import { Can } from '@evcs/access';
import {
  availabilityLabels,
  type Difference,
  listReconciliation,
} from '@evcs/contract/availability';
import { labels } from '@evcs/contract/labels';
import { rebuildStats } from '@evcs/contract/stats';
import {
  changeQuery,
  ConfirmDialog,
  filter,
  formatNumber,
  formatPercent,
  ListPage,
  PageLink,
  StatusBadge,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useState } from 'react';
import { whereOf } from '../stats.ts';

const results = [
  { value: 'differs', label: { zh: '不一致', en: 'Differs' } },
  { value: 'agrees', label: { zh: '一致', en: 'Agrees' } },
];
const levels = [
  { value: 'operator', label: { zh: '按运营商', en: 'By operator' } },
  { value: 'station', label: { zh: '按充电站', en: 'By station' } },
];

export function ReconciliationList() {
  const { t } = useLingui();
  const { query } = usePage();
  const right = { align: 'right' } as const;
  const dayOf = ({ day, operatorId }: Difference) => ({
    ...whereOf(query),
    from: day,
    to: day,
    operatorId,
  });
  return (
    <ListPage
      endpoint={listReconciliation}
      title={t`Reconciliation`}
      filters={[
        filter.dayRange(t`Date range`),
        filter.select('result', labels.result, results),
        filter.select('by', t`Rows`, levels),
        ...filter.where(),
        filter.search(labels.stationFullName),
      ]}
      actions={
        <Can permission="stats:rebuild">
          <Rebuild />
        </Can>
      }
      columns={(column) => [
        column.text('day', labels.day),
        column.operator({ maxWidth: 240 }),
        column.custom('result', labels.result, ({ stationsDiffering }) =>
          stationsDiffering > 0 ? (
            <StatusBadge tone="warning">{t`Differs`}</StatusBadge>
          ) : (
            <StatusBadge tone="success">{t`Agrees`}</StatusBadge>
          ),
        ),
        ...(query.by === 'station'
          ? [column.record('station', labels.station, 'station')]
          : [
              column.number('stations', availabilityLabels.stationsCompared),
              column.custom(
                'stationsDiffering',
                availabilityLabels.stationsThatDiffer,
                (row) =>
                  row.stationsDiffering && (
                    <PageLink
                      to="reconciliation"
                      query={{ ...dayOf(row), by: 'station', result: 'differs' }}
                    >
                      {formatNumber(row.stationsDiffering)}
                    </PageLink>
                  ),
                right,
              ),
            ]),
        column.energy('pulledKwh', availabilityLabels.operatorTotal),
        column.custom(
          'bookedKwh',
          availabilityLabels.bookedEnergy,
          (row) => (
            <PageLink to="orderList" query={changeQuery(dayOf(row), { station: row.station?.id })}>
              {formatNumber(row.bookedKwh)}
            </PageLink>
          ),
          { ...right, unit: 'kWh' },
        ),
        column.energy('differenceKwh', t`Booked less operator's`),
        column.custom(
          'differenceShare',
          t`Difference rate`,
          (row) => formatPercent(row.differenceShare),
          right,
        ),
      ]}
      emptyHint={t`Each night the platform pulls yesterday's station totals from the operators. The last 7 days show here unless you choose others.`}
    />
  );
}

function Rebuild() {
  const { t } = useLingui();
  const [isOpen, setOpen] = useState(false);
  const title = t`Rebuild statistics`;
  return (
    <>
      <Button variant="default" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <ConfirmDialog
          endpoint={rebuildStats}
          destructive={false}
          title={title}
          submitLabel={title}
          subject={t`Every operator, every month`}
          consequence={t`The statistics are summed afresh from the orders, in the background. No order changes, and bills go on being booked.`}
          success={t`The rebuild has been queued`}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
