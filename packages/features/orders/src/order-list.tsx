import { listOrders } from '@evcs/contract/orders';
import { equipmentType, orderStatus, siteKind, stationType } from '@evcs/domain/enums';
import { orderSourceLabels, orderSources } from '@evcs/domain/orders';
import { filter, ListPage, usageFigures, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { lazy, Suspense, useState } from 'react';
import { useOrderColumns } from './order-columns.tsx';

const DisputesDialog = lazy(async () => ({
  default: (await import('./disputes/disputes-dialog.tsx')).DisputesDialog,
}));

const sourceOptions = orderSources.map((value) => ({ value, label: orderSourceLabels[value] }));
const conflictOptions = [
  { value: 'waiting', label: { zh: '冲突待处理', en: 'Undecided' } },
  { value: 'any', label: { zh: '曾有冲突', en: 'Ever had one' } },
];

export function OrderList() {
  const { t } = useLingui();
  const [showsDisputes, setShowsDisputes] = useState(false);
  // Only a link from the hourly statistics names an hour.
  const { hour } = usePage().query;
  const hourLabel = `${hour?.replace('T', ' ')}:00`;
  const hourOptions = hour ? [{ value: hour, label: { zh: hourLabel, en: hourLabel } }] : [];
  return (
    <>
      <ListPage
        endpoint={listOrders}
        title={t`Charging orders`}
        filters={[
          filter.search(t`Order number`),
          filter.dayRange(t`End time`),
          ...(hour ? [{ ...filter.select('hour', t`Hour`, hourOptions), width: 180 }] : []),
          ...filter.where(),
          filter.enumeration('status', t`Order status`, orderStatus),
          filter.select('conflict', t`Bill conflict`, conflictOptions),
          filter.station(),
          filter.select('source', t`Source`, sourceOptions),
          filter.enumeration('stationType', t`Station type`, stationType),
          filter.enumeration('siteKind', t`Site kind`, siteKind),
          filter.enumeration('equipmentType', t`DC or AC`, equipmentType),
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
