import type { Connector } from '@evcs/contract/equipment';
import { connectorType, equipmentType } from '@evcs/domain/enums';
import type { ColumnBuilders } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { lastSeenColumn, timeInStateColumn } from '../live/age-columns.tsx';
import { LiveStatus } from '../live/live-status.tsx';
import { chargeColumn } from './charge.tsx';

export const connectorColumns = (column: ColumnBuilders<Connector>, withPlace: boolean) => [
  column.id('connectorId', t`Connector id`, {
    link: ({ id }) => ({ kind: 'connector', id }),
    maxWidth: 240,
  }),
  column.text('name', t`Name`, { hidden: true }),
  column.custom('status', t`Status`, ({ status }) => <LiveStatus status={status} />),
  timeInStateColumn(),
  lastSeenColumn(),
  chargeColumn(),
  column.record('pile', t`Pile id`, 'pile', { maxWidth: 180, hidden: withPlace }),
  ...(withPlace
    ? [
        column.record('station', t`Station`, 'station', { maxWidth: 200 }),
        column.place({ maxWidth: 170 }),
        column.operator(),
      ]
    : []),
  column.enumeration('equipmentType', t`Equipment type`, equipmentType),
  column.enumeration('type', t`Connector type`, connectorType, { hidden: withPlace }),
  column.number('ratedKw', t({ message: 'Rated power', context: 'of equipment' }), {
    unit: 'kW',
    places: 1,
  }),
  column.text('inServiceOn', t`In service on`, { hidden: true }),
];
