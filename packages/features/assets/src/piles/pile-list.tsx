import { assetLabels } from '@evcs/contract/assets';
import { listPiles, type Pile } from '@evcs/contract/equipment';
import { labels } from '@evcs/contract/labels';
import { equipmentStatus, equipmentType } from '@evcs/domain/enums';
import { type ColumnBuilders, filter, ListPage, RelatedList } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { AssetStatus, serviceFilter } from '../asset-status.tsx';
import { pileActions } from '../changes/actions.tsx';
import { useAssetActions } from '../changes/use-asset-actions.tsx';
import { pileField } from '../detail-text.ts';
import { lastSeenColumn } from '../live/age-columns.tsx';
import { statusFilter } from '../live/live-status.tsx';

const pileColumns = (column: ColumnBuilders<Pile>, withPlace: boolean) => [
  column.id('pileId', labels.pileId, { link: ({ id }) => ({ kind: 'pile', id }), maxWidth: 220 }),
  column.text('name', labels.name, { maxWidth: 140 }),
  column.custom('status', labels.status, (pile) => (
    <AssetStatus asset={pile} of={equipmentStatus} />
  )),
  lastSeenColumn(),
  ...(withPlace
    ? [
        column.record('station', labels.station, 'station', { maxWidth: 220 }),
        column.place({ maxWidth: 170 }),
        column.operator(),
      ]
    : []),
  column.enumeration('type', labels.equipmentType, equipmentType),
  column.number('connectorCount', labels.connectors),
  column.number('ratedKw', assetLabels.ratedPower, {
    unit: 'kW',
    places: 1,
  }),
  column.text('inServiceOn', assetLabels.inServiceDate),
  { ...pileField('manufacturer', t`Manufacturer`), hidden: true },
  { ...pileField('model', t`Model`), hidden: true },
];

const ownFilters = () => [
  statusFilter(equipmentStatus),
  serviceFilter(),
  filter.enumeration('equipmentType', labels.equipmentType, equipmentType),
];

const emptyHint = () =>
  t`Piles appear when a feed or a file lists them. A count that is only declared adds none.`;

export function PileList() {
  const { menu, dialog } = useAssetActions();
  return (
    <>
      <ListPage
        endpoint={listPiles}
        title={t`Piles`}
        filters={[
          filter.search(t`Pile name or id`),
          ...filter.where(),
          ...ownFilters(),
          filter.station(),
        ]}
        columns={(column) => pileColumns(column, true)}
        rowActions={(pile) => menu(pileActions(pile))}
        emptyHint={emptyHint()}
      />
      {dialog}
    </>
  );
}

export function RelatedPiles({ station }: { station: string }) {
  const { menu, dialog } = useAssetActions();
  return (
    <>
      <RelatedList
        endpoint={listPiles}
        title={t`Piles`}
        fixed={{ station }}
        filters={ownFilters()}
        columns={(column) => pileColumns(column, false)}
        rowActions={(pile) => menu(pileActions(pile))}
        emptyHint={emptyHint()}
      />
      {dialog}
    </>
  );
}
