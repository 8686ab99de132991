import { labels } from '@evcs/contract/labels';
import { listOrders, orderLabels } from '@evcs/contract/orders';
import { equipmentType, orderStatus, siteKind, stationType } from '@evcs/domain/enums';
import { orderSourceLabels } from '@evcs/domain/orders';
import { optionsOf } from '@evcs/domain/text';
import { filter, ListPage, usageFigures, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { lazy, Suspense, useState } from 'react';
import { useOrderColumns } from './order-columns.tsx';

const DisputesDialog = lazy(async () => ({
  default: (await import('./disputes/disputes-dialog.tsx')).DisputesDialog,
}));

const conflictOptions = [
  { value: 'waiting', label: { zh: '冲突待处理', en: 'Undecided' } },
  { value: 'any', label: { zh: '曾有冲突', en: 'Ever had one' } },
];

const doubtOptions = [{ value: 'yes', label: { zh: '已入账但存疑', en: 'Booked, in doubt' } }];

export function OrderList() {
  const { t } = useLingui();
  const [showsDisputes, setShowsDisputes] = useState(false);
  const { query } = usePage();
  const { hour, lateAfterHours, abnormalBelowKwh } = query;
  // Only a link from the hourly statistics or from a score sets these, and each shows only while it is set.
  const linked = (
    [
      ['hour', t`Hour`, `${hour?.replace('T', ' ')}:00`],
      ['lateAfterHours', t`Late bills`, t`Over ${lateAfterHours} hours late`],
      ['abnormalBelowKwh', t`Failed charges`, t`Fault or < ${abnormalBelowKwh} kWh`],
    ] as const
  ).flatMap(([key, name, label]) => {
    const value = query[key];
    return value ? { ...filter.select(key, name, [{ value, label }]), width: 200 } : [];
  });
  return (
    <>
      <ListPage
        endpoint={listOrders}
        title={t`Charging orders`}
        filters={[
          filter.search(labels.orderNumber),
          filter.dayRange(labels.endTime),
          ...linked,
          ...filter.where(),
          filter.enumeration('status', labels.orderStatus, orderStatus),
          filter.select('conflict', t`Bill conflict`, conflictOptions),
          filter.select('doubted', t`Bill in doubt`, doubtOptions),
          filter.station(),
          filter.owner(),
          filter.select('source', orderLabels.source, optionsOf(orderSourceLabels)),
          filter.enumeration('stationType', labels.stationType, stationType),
          filter.enumeration('siteKind', labels.siteKind, siteKind),
          filter.enumeration('equipmentType', labels.dcOrAc, equipmentType),
        ]}
        columns={useOrderColumns()}
        figures={({ totals }) => (totals ? Object.values(usageFigures(totals)) : [])}
        actions={
          <Button variant="default" onClick={() => setShowsDisputes(true)}>{t`Disputes`}</Button>
        }
        emptyHint={t`Orders appear when an operator's feed sends their bills, or when an order file is imported.`}
      />
      <Suspense>
        {showsDisputes && <DisputesDialog onClose={() => setShowsDisputes(false)} />}
      </Suspense>
    </>
  );
}
