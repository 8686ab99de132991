import { listConnectors } from '@evcs/contract/equipment';
import { filter, ListPage, RelatedList } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { serviceFilter } from '../asset-status.tsx';
import { connectorActions } from '../changes/actions.tsx';
import { useAssetActions } from '../changes/use-asset-actions.tsx';
import { connectorColumns } from './connector-columns.tsx';
import { connectorFilters, noConnectorsHint } from './connector-filters.ts';

export function ConnectorList() {
  const { t } = useLingui();
  const { menu, dialog } = useAssetActions();
  const { search, status, minutes, equipmentType, type } = connectorFilters();
  return (
    <>
      <ListPage
        endpoint={listConnectors}
        title={t`Connectors`}
        filters={[
          search,
          ...filter.where(),
          status,
          serviceFilter(),
          equipmentType,
          filter.station(),
          type,
          minutes,
        ]}
        columns={(column) => connectorColumns(column, true)}
        rowActions={(connector) => menu(connectorActions(connector))}
        emptyHint={noConnectorsHint()}
      />
      {dialog}
    </>
  );
}

export function RelatedConnectors(within: { station: string } | { pile: string }) {
  const { t } = useLingui();
  const { menu, dialog } = useAssetActions();
  return (
    <>
      <RelatedList
        endpoint={listConnectors}
        title={t`Connectors`}
        fixed={within}
        filters={[connectorFilters().status, serviceFilter()]}
        columns={(column) => connectorColumns(column, false)}
        rowActions={(connector) => menu(connectorActions(connector))}
        emptyHint={noConnectorsHint()}
      />
      {dialog}
    </>
  );
}
