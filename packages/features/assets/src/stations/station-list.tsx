import { assetLabels, listStations, type Station } from '@evcs/contract/assets';
import { labels } from '@evcs/contract/labels';
import { equipmentType, siteKind, stationStatus, stationType } from '@evcs/domain/enums';
import { builtFigures, filter, formatNumber, ListPage, measureWord } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { AssetStatus, serviceFilter } from '../asset-status.tsx';
import { stationActions } from '../changes/actions.tsx';
import { AddStationButton } from '../changes/station-forms.tsx';
import { useAssetActions } from '../changes/use-asset-actions.tsx';
import { OwnerLink } from '../owners/owner-link.tsx';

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
          filter.day('inServiceAt', t`In service on`),
          serviceFilter(),
          filter.enumeration('status', assetLabels.stationStatus, stationStatus),
          filter.owner(),
          filter.enumeration('type', labels.stationType, stationType),
          filter.enumeration('siteKind', labels.siteKind, siteKind),
          filter.enumeration('equipmentType', labels.dcOrAc, equipmentType),
          filter.dayRange(assetLabels.inServiceDate),
          filter.select('missing', t`Missing from pulls`, presence),
        ]}
        columns={(column) => [
          column.text('name', labels.stationFullName, {
            link: ({ id }) => ({ kind: 'station', id }),
            maxWidth: 240,
          }),
          column.id('stationId', labels.stationId, { maxWidth: 160 }),
          column.custom('status', assetLabels.stationStatus, (station) => (
            <AssetStatus asset={station} of={stationStatus} />
          )),
          column.place({ maxWidth: 170 }),
          column.operator(),
          column.custom('pileCount', labels.piles, (station) => <PileCount {...station} />, {
            align: 'right',
          }),
          column.number('connectorCount', labels.connectors),
          column.number('idleConnectors', assetLabels.idleConnectors),
          column.number('ratedKw', labels.ratedPowerSum, { unit: 'kW' }),
          column.enumeration('type', labels.stationType, stationType),
          column.enumeration('siteKind', labels.siteKind, siteKind, { maxWidth: 130 }),
          column.custom('owner', labels.owner, (station) => <OwnerLink station={station} />, {
            maxWidth: 150,
          }),
          column.text('inServiceOn', assetLabels.inServiceDate),
          column.number('stars', assetLabels.stars),
          column.text('address', labels.address, { hidden: true }),
          column.time('updatedAt', labels.updatedAt, { hidden: true }),
        ]}
        actions={<AddStationButton />}
        rowActions={(station) => menu(stationActions(station))}
        figures={({ totals }) => [
          ...builtFigures(totals),
          {
            label: t`Not in service`,
            value: totals.notInService,
            unit: measureWord('座'),
            note: t`listed, but in none of these totals`,
            hint: t`Stations that are not open yet, closed, retired or removed. The other totals count only what is in service.`,
          },
        ]}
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
