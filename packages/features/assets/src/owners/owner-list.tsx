import { labels } from '@evcs/contract/labels';
import { editOwner, listOwners, type Owner, ownerLabels } from '@evcs/contract/owners';
import { field, filter, formatNumber, FormDialog, ListPage, PageLink, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useAssetActions } from '../changes/use-asset-actions.tsx';

export function OwnerList() {
  const { t } = useLingui();
  const { cityCode, countyCode } = usePage().query;
  const { menu, dialog } = useAssetActions();
  const place = { ...(cityCode && { cityCode }), ...(countyCode && { countyCode }) };
  return (
    <>
      <ListPage
        endpoint={listOwners}
        title={t`Owners`}
        filters={[filter.search(t`Name, id or credit code`), ...filter.where(), filter.owner()]}
        columns={(column) => [
          column.text('name', ownerLabels.name, { maxWidth: 320 }),
          column.id('code', ownerLabels.code, { maxWidth: 220 }),
          column.id('creditCode', t`Credit code`),
          column.operator({ maxWidth: 220 }),
          column.custom(
            'stations',
            labels.stations,
            ({ code, operatorId, stations }) => (
              <PageLink to="stationList" query={{ owner: code, operatorId, ...place }}>
                {formatNumber(stations)}
              </PageLink>
            ),
            { align: 'right' },
          ),
        ]}
        rowActions={(owner) =>
          owner.editable
            ? menu([
                {
                  label: t`Edit`,
                  permission: 'station:edit',
                  dialog: (onClose) => <EditOwner owner={owner} onClose={onClose} />,
                },
              ])
            : []
        }
        emptyHint={t`Owners appear when a feed or a file brings their stations.`}
      />
      {dialog}
    </>
  );
}

function EditOwner({ owner, onClose }: { owner: Owner; onClose: () => void }) {
  const { t } = useLingui();
  const { id, version, code, name, creditCode } = owner;
  return (
    <FormDialog
      endpoint={editOwner}
      title={t`Edit the owner ${code}`}
      values={{ id, version, name, creditCode }}
      fields={[
        field.text('name', ownerLabels.name),
        field.text('creditCode', t`Credit code`, {
          description: t`No feed or file overwrites what you type here. Empty a field to return to what the operator states.`,
        }),
      ]}
      success={t`Saved`}
      onClose={onClose}
    />
  );
}
