import {
  freezeStation,
  rateStation,
  removals,
  unfreezeStation,
} from '@evcs/contract/asset-changes';
import { assetLabels, type Station } from '@evcs/contract/assets';
import type { Connector, Pile } from '@evcs/contract/equipment';
import { starLevel, stationStatus } from '@evcs/domain/enums';
import type { AssetKind } from '@evcs/domain/register';
import { ConfirmDialog, field, FormDialog } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { AddConnector, AddPile, EditConnector, EditPile } from './equipment-forms.tsx';
import { EditStation } from './station-forms.tsx';
import type { AssetAction } from './use-asset-actions.tsx';

const { removed, frozen } = stationStatus.code;

const edit = (label: string, dialog: AssetAction['dialog']): AssetAction => ({
  label,
  permission: 'station:edit',
  dialog,
});

function removal(
  kind: AssetKind,
  { id, status }: Station | Pile | Connector,
  name: string,
): AssetAction {
  const isRemoved = status === removed;
  const label = isRemoved ? t`Restore` : t`Remove`;
  return {
    label,
    permission: 'station:manage',
    destructive: !isRemoved,
    dialog: (onClose) => (
      <ConfirmDialog
        endpoint={isRemoved ? removals[kind].restore : removals[kind].remove}
        values={{ id }}
        title={label}
        submitLabel={label}
        destructive={!isRemoved}
        subject={name}
        consequence={
          isRemoved
            ? t`It returns to the lists and totals, with whatever was removed from it on the same day.`
            : t`It leaves the lists and totals, with everything in it. Its orders and history stay, and it can be restored.`
        }
        success={isRemoved ? t`Restored` : t`Removed`}
        onClose={onClose}
      />
    ),
  };
}

function freezing({ id, name, status }: Station): AssetAction {
  const isFrozen = status === frozen;
  const label = isFrozen ? t`Unfreeze` : t`Freeze`;
  return {
    label,
    permission: 'station:manage',
    dialog: (onClose) => (
      <ConfirmDialog
        endpoint={isFrozen ? unfreezeStation : freezeStation}
        values={{ id }}
        title={label}
        submitLabel={label}
        destructive={!isFrozen}
        subject={name}
        consequence={
          isFrozen
            ? t`It shows the status that its operator reports again.`
            : t`It shows as frozen, whatever its operator reports. Its statuses and orders are still received.`
        }
        success={isFrozen ? t`The station is unfrozen` : t`The station is frozen`}
        onClose={onClose}
      />
    ),
  };
}

const rating = ({ id, version, name, stars }: Station): AssetAction => ({
  label: t`Set stars`,
  permission: 'station:manage',
  dialog: (onClose) => (
    <FormDialog
      endpoint={rateStation}
      title={t`Set stars`}
      values={{ id, version, stars }}
      fields={[field.enumeration('stars', assetLabels.stars, starLevel)]}
      success={t`Saved`}
      onClose={onClose}
    >
      {name}
    </FormDialog>
  ),
});

export const stationActions = (station: Station): AssetAction[] => [
  ...(station.editable
    ? [
        edit(t`Edit`, (onClose) => <EditStation id={station.id} onClose={onClose} />),
        edit(t`Add a pile`, (onClose) => <AddPile station={station} onClose={onClose} />),
      ]
    : []),
  ...(station.status === removed ? [] : [rating(station), freezing(station)]),
  removal('stations', station, station.name),
];

export const pileActions = (pile: Pile): AssetAction[] => [
  ...(pile.editable
    ? [
        edit(t`Edit`, (onClose) => <EditPile pile={pile} onClose={onClose} />),
        edit(t`Add a connector`, (onClose) => <AddConnector pile={pile} onClose={onClose} />),
      ]
    : []),
  removal('piles', pile, `${pile.station.name} · ${pile.pileId}`),
];

export const connectorActions = (connector: Connector): AssetAction[] => [
  ...(connector.editable
    ? [edit(t`Edit`, (onClose) => <EditConnector connector={connector} onClose={onClose} />)]
    : []),
  removal('connectors', connector, `${connector.station.name} · ${connector.connectorId}`),
];
