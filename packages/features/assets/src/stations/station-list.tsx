import { listStations, type Station } from '@evcs/contract/assets';
import { siteKind, stationStatus, stationType } from '@evcs/domain/enums';
import { builtFigures, filter, formatNumber, ListPage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { stationActions } from '../changes/actions.tsx';
import { AddStationButton } from '../changes/station-forms.tsx';
import { useAssetActions } from '../changes/use-asset-actions.tsx';
import { StationStatus } from './station-status.tsx';

const presence = [
  { value: 'yes', label: { zh: '同步缺失', en: 'Missing' } },
  { value: 'no', label: { zh: '未缺失', en: 'Not missing' } },
];

export function StationList() {
  const { t } = useLingui();
  const { menu, dialog } = useAssetActions();
  return (
    <>
      <ListPage
        endpoint={listStations}
        title={t`Stations`}
        filters={[
          filter.search(t`Station name or id`),
          ...filter.where(),
          filter.enumeration('status', t`Station status`, stationStatus),
          filter.enumeration('type', t`Station type`, stationType),
          filter.enumeration('siteKind', t`Site kind`, siteKind),
          filter.dayRange(t`In service`),
          filter.select('missing', t`Missing from pulls`, presence),
        ]}
        columns={(column) => [
          column.text('name', t`Station name`, {
            link: ({ id }) => ({ kind: 'station', id }),
            maxWidth: 240,
          }),
          column.id('stationId', t`Station id`, { maxWidth: 160 }),
          column.custom('status', t`Station status`, (station) => <StationStatus {...station} />),
          column.place({ maxWidth: 170 }),
          column.operator(),
          column.enumeration('type', t`Station type`, stationType),
          column.enumeration('siteKind', t`Site kind`, siteKind, { maxWidth: 130 }),
          column.custom('pileCount', t`Piles`, (station) => <PileCount {...station} />, {
            align: 'right',
          }),
          column.number('connectorCount', t`Connectors`),
          column.number('idleConnectors', t`Idle connectors`),
          column.number('ratedKw', t`Rated power`, { unit: 'kW' }),
          column.text('inServiceOn', t`In service on`),
          column.number('stars', t`Stars`),
          column.text('address', t`Address`, { hidden: true }),
          column.time('updatedAt', t`Updated`, { hidden: true }),
        ]}
        actions={<AddStationButton />}
        rowActions={(station) => menu(stationActions(station))}
        figures={({ totals }) => builtFigures(totals)}
        emptyHint={t`Stations appear when an operator's feed sends them, or when a station file is imported.`}
      />
      {dialog}
    </>
  );
}

function PileCount({ pileCount, pilesDeclared }: Station) {
  const { t } = useLingui();
  return (
    <>
      {pilesDeclared && (
        <Text span size="xs" c="dimmed">
          {t`declared`}{' '}
        </Text>
      )}
      {formatNumber(pileCount)}
    </>
  );
}
