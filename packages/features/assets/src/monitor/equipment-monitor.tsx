import {
  type Connector,
  countConnectors,
  getConnectorBoard,
  listConnectors,
} from '@evcs/contract/equipment';
import {
  CardStack,
  changeQuery,
  filter,
  ListPage,
  type QueryChange,
  useCheckedQuery,
  useDraftNotice,
  usePage,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { SegmentedControl } from '@mantine/core';
import { connectorColumns } from '../connectors/connector-columns.tsx';
import { connectorFilters, noConnectorsHint } from '../connectors/connector-filters.ts';
import { LiveCharges } from '../live/live-charges.tsx';
import { LiveCountBar } from '../live/live-counts.tsx';
import { Board } from './board.tsx';

export function EquipmentMonitor() {
  const { t } = useLingui();
  const { query, setQuery } = usePage();
  const change = (values: QueryChange) =>
    setQuery(changeQuery(query, { page: undefined, ...values }));
  const counts = useCheckedQuery(countConnectors, query).data;
  const isTable = query.view === 'table';
  const { search, status, minutes, equipmentType } = connectorFilters();
  const filters = [...filter.where(), filter.station(), equipmentType, minutes, status, search];
  const { cityCode, countyCode, operatorId, station } = query;
  const rowActions = useDraftNotice().rowActionsOf((row: Connector) => ({
    station: row.station.id,
    connector: row.id,
  }));

  const tools = (
    <>
      {counts && (
        <LiveCharges
          input={{ cityCode, countyCode, operatorId, station }}
          states={[countConnectors]}
          charges={[isTable ? listConnectors : getConnectorBoard]}
        />
      )}
      <SegmentedControl
        aria-label={t`Show as`}
        value={isTable ? 'table' : 'tiles'}
        data={[
          { value: 'tiles', label: t`Tiles` },
          { value: 'table', label: t`Table` },
        ]}
        onChange={(view) => change({ view })}
      />
    </>
  );

  return (
    <CardStack>
      <LiveCountBar
        counts={counts}
        chosen={query.status}
        onChoose={(chosen) => change({ status: chosen })}
      />
      {isTable ? (
        <ListPage
          endpoint={listConnectors}
          title={t`Equipment monitor`}
          filters={filters}
          columns={(column) => connectorColumns(column, true)}
          actions={tools}
          rowActions={rowActions}
          emptyHint={noConnectorsHint()}
        />
      ) : (
        <Board filters={filters} query={query} onChange={change}>
          {tools}
        </Board>
      )}
    </CardStack>
  );
}
