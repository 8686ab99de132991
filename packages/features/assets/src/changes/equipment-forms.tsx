import {
  addConnector,
  addPile,
  connectorValues,
  editConnector,
  editPile,
  pileValues,
} from '@evcs/contract/asset-changes';
import { assetLabels, type Station } from '@evcs/contract/assets';
import type { Connector, Pile } from '@evcs/contract/equipment';
import { labels } from '@evcs/contract/labels';
import { connectorType, type Enumeration, equipmentType } from '@evcs/domain/enums';
import { field, FormDialog, textOf, withUnit } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { savedMessage } from './saved-message.ts';

interface Closable {
  onClose: () => void;
}

const commonFields = (typeLabel: string, types: Enumeration) => [
  field.text('name', labels.name),
  field.enumeration('type', typeLabel, types),
  field.number('ratedKw', withUnit(textOf(assetLabels.ratedPower), 'kW')),
  field.day('inServiceOn', assetLabels.inServiceDate),
];

const pileFields = () => [
  ...commonFields(textOf(labels.equipmentType), equipmentType),
  field.text('manufacturer', t`Manufacturer`),
  field.text('model', t`Model`),
];

const connectorFields = () => [
  ...commonFields(textOf(assetLabels.connectorType), connectorType),
  field.text('parkNo', t`Parking bay`),
];

export const AddPile = ({ station, onClose }: Closable & { station: Station }) => (
  <FormDialog
    endpoint={addPile}
    title={t`Add a pile`}
    values={{ station: station.id }}
    fields={[field.text('pileId', labels.pileId), ...pileFields()]}
    success={savedMessage}
    onClose={onClose}
  >
    {station.name}
  </FormDialog>
);

export const EditPile = ({ pile, onClose }: Closable & { pile: Pile }) => (
  <FormDialog
    endpoint={editPile}
    title={t`Edit the pile`}
    values={pileValues(pile)}
    fields={pileFields()}
    success={savedMessage}
    onClose={onClose}
  >
    {pile.pileId}
  </FormDialog>
);

export const AddConnector = ({ pile, onClose }: Closable & { pile: Pile }) => (
  <FormDialog
    endpoint={addConnector}
    title={t`Add a connector`}
    values={{ pile: pile.id }}
    fields={[field.text('connectorId', labels.connectorId), ...connectorFields()]}
    success={savedMessage}
    onClose={onClose}
  >
    {`${pile.station.name} · ${pile.pileId}`}
  </FormDialog>
);

export const EditConnector = ({ connector, onClose }: Closable & { connector: Connector }) => (
  <FormDialog
    endpoint={editConnector}
    title={t`Edit the connector`}
    values={connectorValues(connector)}
    fields={connectorFields()}
    success={savedMessage}
    onClose={onClose}
  >
    {connector.connectorId}
  </FormDialog>
);
