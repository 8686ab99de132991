import { labels } from '@evcs/contract/labels';
import { listOrders } from '@evcs/contract/orders';
import { orderStatus } from '@evcs/domain/enums';
import { filter, PageLink, RelatedList, usageFigures } from '@evcs/ui';
import type { AssetPanelProps } from '@evcs/ui/page';
import { useLingui } from '@lingui/react/macro';
import { Center } from '@mantine/core';
import { useOrderColumns } from './order-columns.tsx';

export function RelatedOrders({ station, pile, connector }: AssetPanelProps) {
  const { t } = useLingui();
  const asset = {
    ...(station && { station }),
    ...(pile && { pile }),
    ...(connector && { connector }),
  };
  return (
    <RelatedList
      endpoint={listOrders}
      title={t`Charging orders`}
      fixed={asset}
      filters={[
        filter.dayRange(labels.endTime),
        filter.enumeration('status', labels.orderStatus, orderStatus),
      ]}
      columns={useOrderColumns({ withinAsset: true })}
      figures={({ totals }) => (totals ? Object.values(usageFigures(totals)) : [])}
      actions={
        <Center px={8}>
          <PageLink to="orderList" query={asset}>{t`Open in the order list`}</PageLink>
        </Center>
      }
      emptyHint={t`No charge has been reported here yet.`}
    />
  );
}
