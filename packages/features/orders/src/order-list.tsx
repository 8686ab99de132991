import { listOrders } from '@evcs/contract/orders';
import { orderStatus } from '@evcs/domain/enums';
import { orderSourceLabels, orderSources } from '@evcs/domain/orders';
import { filter, ListPage, usageFigures } from '@evcs/ui';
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
  return (
    <>
      <ListPage
        endpoint={listOrders}
        title={t`Charging orders`}
        filters={[
          filter.search(t`Order number`),
          filter.dayRange(t`End time`),
          ...filter.where(),
          filter.enumeration('status', t`Order status`, orderStatus),
          filter.select('conflict', t`Bill conflict`, conflictOptions),
          filter.station(),
          filter.select('source', t`Source`, sourceOptions),
        ]}
        columns={useOrderColumns()}
        figures={({ totals }) => Object.values(usageFigures(totals))}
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
