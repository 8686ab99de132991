import { assetLabels } from '@evcs/contract/assets';
import type { Connector } from '@evcs/contract/equipment';
import { labels } from '@evcs/contract/labels';
import { connectorType, equipmentType } from '@evcs/domain/enums';
import type { ColumnBuilders } from '@evcs/ui';
import { AssetStatus } from '../asset-status.tsx';
import { lastSeenColumn, timeInStateColumn } from '../live/age-columns.tsx';
import { chargeColumn } from './charge.tsx';

export const connectorColumns = (column: ColumnBuilders<Connector>, withPlace: boolean) => [
  column.id('connectorId', labels.connectorId, {
    link: ({ id }) => ({ kind: 'connector', id }),
    maxWidth: 240,
  }),
  column.text('name', labels.name, { hidden: true }),
  column.custom('status', labels.status, (connector) => <AssetStatus asset={connector} />),
  timeInStateColumn(),
  lastSeenColumn(),
  chargeColumn(),
  column.record('pile', labels.pileId, 'pile', { maxWidth: 180, hidden: withPlace }),
  ...(withPlace
    ? [
        column.record('station', labels.station, 'station', { maxWidth: 200 }),
        column.place({ maxWidth: 170 }),
        column.operator(),
      ]
    : []),
  column.enumeration('equipmentType', labels.equipmentType, equipmentType),
  column.enumeration('type', assetLabels.connectorType, connectorType, { hidden: withPlace }),
  column.number('ratedKw', assetLabels.ratedPower, {
    unit: 'kW',
    places: 1,
  }),
  column.text('inServiceOn', assetLabels.inServiceDate, { hidden: true }),
];
