import { assetLabels } from '@evcs/contract/assets';
import { getConnector, listStatusHistory } from '@evcs/contract/equipment';
import { labels } from '@evcs/contract/labels';
import {
  connectorType,
  equipmentType,
  lockStatus,
  nationalStandard,
  parkStatus,
} from '@evcs/domain/enums';
import { DetailPage, RecordLink, Sections } from '@evcs/ui';
import type { AssetPanelProps } from '@evcs/ui/page';
import { useLingui } from '@lingui/react/macro';
import type { ComponentType } from 'react';
import { AssetAlarms } from '../alarms/equipment-alarms.tsx';
import { AssetStatus, ownStatusField } from '../asset-status.tsx';
import { connectorActions } from '../changes/actions.tsx';
import { useAssetActions } from '../changes/use-asset-actions.tsx';
import { codedField, connectorField, ifSent } from '../detail-text.ts';
import { AssetHistory } from '../history/change-list.tsx';
import { lastSeenColumn, timeInStateColumn } from '../live/age-columns.tsx';
import { LiveCharges } from '../live/live-charges.tsx';
import { StatusHistory } from '../live/status-history.tsx';
import { LatestPower } from '../power/latest-power.tsx';
import { chargeColumn } from './charge.tsx';

export function ConnectorDetail({ Orders }: { Orders: ComponentType<AssetPanelProps> }) {
  const { t } = useLingui();
  const { buttons, dialog } = useAssetActions();
  return (
    <DetailPage
      endpoint={getConnector}
      name={({ connectorId }) => connectorId}
      subtitle={({ station }) => (
        <RecordLink kind="station" id={station.id}>
          {station.name}
        </RecordLink>
      )}
      status={(connector) => <AssetStatus asset={connector} />}
      actions={(connector) => (
        <>
          <LiveCharges
            input={{ station: connector.station.id }}
            states={[listStatusHistory]}
            charges={[getConnector]}
          />
          {buttons(connectorActions(connector))}
        </>
      )}
      fields={(column) => [
        column.id('connectorId', labels.connectorId),
        column.text('name', labels.name),
        column.record('pile', labels.pileId, 'pile'),
        column.operator(),
        column.place(),
        timeInStateColumn(),
        lastSeenColumn(),
        chargeColumn(),
        column.enumeration('equipmentType', labels.equipmentType, equipmentType),
        column.enumeration('type', assetLabels.connectorType, connectorType),
        column.number('ratedKw', assetLabels.ratedPower, {
          unit: 'kW',
          places: 1,
        }),
        connectorField('voltageLower', t`Lowest voltage`, 'V'),
        connectorField('voltageUpper', t`Highest voltage`, 'V'),
        connectorField('current', t`Rated current`, 'A'),
        codedField('nationalStandard', t`National standard`, nationalStandard),
        ...ifSent(
          ownStatusField(t`Operating status`),
          connectorField('uniqueId', t`Province-wide code`),
        ),
        connectorField('parkNo', t`Parking bay`),
        column.enumeration('parkStatus', t`Bay status`, parkStatus),
        column.enumeration('lockStatus', t`Bay lock`, lockStatus),
        column.text('inServiceOn', assetLabels.inServiceDate),
      ]}
    >
      {({ id }) => (
        <>
          <LatestPower of="connector" id={id} />
          <AssetAlarms connector={id} />
          <Sections
            sections={[
              {
                key: 'history',
                label: t`Status history`,
                content: <StatusHistory of="connector" id={id} />,
              },
              {
                key: 'changes',
                label: t`Change history`,
                content: <AssetHistory connector={id} />,
              },
              {
                key: 'orders',
                label: t`Recent orders`,
                permission: 'order:read',
                content: <Orders connector={id} />,
              },
            ]}
          />
          {dialog}
        </>
      )}
    </DetailPage>
  );
}
