import { detailLabels } from '@evcs/contract/asset-details';
import { assetLabels } from '@evcs/contract/assets';
import { getPile, listConnectors, listStatusHistory } from '@evcs/contract/equipment';
import { labels } from '@evcs/contract/labels';
import { watchConnectors } from '@evcs/contract/live';
import { equipmentStatus, equipmentType, nationalStandard } from '@evcs/domain/enums';
import { DetailPage, Live, RecordLink, Sections, useText } from '@evcs/ui';
import type { AssetPanelProps } from '@evcs/ui/page';
import { useLingui } from '@lingui/react/macro';
import type { ComponentType } from 'react';
import { AssetAlarms } from '../alarms/equipment-alarms.tsx';
import { AssetStatus, ownStatusField } from '../asset-status.tsx';
import { pileActions } from '../changes/actions.tsx';
import { useAssetActions } from '../changes/use-asset-actions.tsx';
import { RelatedConnectors } from '../connectors/connector-list.tsx';
import { codedField, ifSent, pileField } from '../detail-text.ts';
import { AssetHistory } from '../history/change-list.tsx';
import { lastSeenColumn } from '../live/age-columns.tsx';
import { StatusHistory } from '../live/status-history.tsx';
import { LatestPower } from '../power/latest-power.tsx';

export function PileDetail({ Orders }: { Orders: ComponentType<AssetPanelProps> }) {
  const { t } = useLingui();
  const text = useText();
  const { buttons, dialog } = useAssetActions();
  return (
    <DetailPage
      endpoint={getPile}
      name={({ pileId }) => pileId}
      subtitle={({ station }) => (
        <RecordLink kind="station" id={station.id}>
          {station.name}
        </RecordLink>
      )}
      status={(pile) => <AssetStatus asset={pile} of={equipmentStatus} />}
      actions={(pile) => (
        <>
          <Live
            endpoint={watchConnectors}
            input={{ station: pile.station.id }}
            reloads={[getPile, listConnectors, listStatusHistory]}
          />
          {buttons(pileActions(pile))}
        </>
      )}
      fields={(column) => [
        column.id('pileId', labels.pileId),
        column.text('name', labels.name),
        column.operator(),
        column.place(),
        column.enumeration('type', labels.equipmentType, equipmentType),
        column.number('ratedKw', assetLabels.ratedPower, {
          unit: 'kW',
          places: 1,
        }),
        column.number('connectorCount', labels.connectors),
        lastSeenColumn(),
        pileField('manufacturer', t`Manufacturer`),
        pileField('model', t`Model`),
        pileField('productionDate', t`Made on`),
        ...ifSent(
          ownStatusField(t`Operating status`),
          pileField('serialNumber', text(detailLabels.serialNumber)),
          pileField('uniqueId', t`Province-wide code`),
          codedField('nationalStandard', t`National standard`, nationalStandard),
        ),
        column.text('inServiceOn', assetLabels.inServiceDate),
      ]}
    >
      {({ id }) => (
        <>
          <LatestPower of="pile" id={id} />
          <AssetAlarms pile={id} />
          <Sections
            sections={[
              {
                key: 'connectors',
                label: text(labels.connectors),
                content: <RelatedConnectors pile={id} />,
              },
              {
                key: 'history',
                label: t`Status history`,
                content: <StatusHistory of="pile" id={id} />,
              },
              {
                key: 'changes',
                label: t`Change history`,
                content: <AssetHistory pile={id} />,
              },
              {
                key: 'orders',
                label: t`Recent orders`,
                permission: 'order:read',
                content: <Orders pile={id} />,
              },
            ]}
          />
          {dialog}
        </>
      )}
    </DetailPage>
  );
}
