import { useAccess } from '@evcs/access';
import {
  listVehicleCounts,
  removeVehicleCount,
  targetLabels as names,
  type VehicleCount,
  vehicleCountsImport,
} from '@evcs/contract/targets';
import { metricProfiles } from '@evcs/domain/targets';
import {
  ConfirmDialog,
  filter,
  formatNumber,
  ListPage,
  useDialog,
  useText,
  withUnit,
} from '@evcs/ui';
import { TableImportDialog } from '@evcs/ui/imports';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';

const toOne = (ratio: number | null) =>
  ratio === null ? formatNumber(null) : `${formatNumber(ratio, 1)} : 1`;

export function VehicleCounts() {
  const { t } = useLingui();
  const text = useText();
  const { dialog, open, onClose } = useDialog();
  const importing = (
    <TableImportDialog of={vehicleCountsImport} onClose={onClose}>
      {t`Each row has a region, a date, its electric vehicles and, if known, its private piles. It replaces that region's numbers of that date.`}
    </TableImportDialog>
  );
  const remove = ({ id, regionName, day }: VehicleCount) => (
    <ConfirmDialog
      endpoint={removeVehicleCount}
      title={text(removeVehicleCount.action)}
      values={{ id }}
      subject={`${regionName} ${day}`}
      consequence={t`It can be imported again.`}
      submitLabel={t`Delete`}
      success={t`The count is removed`}
      onClose={onClose}
    />
  );
  return (
    <>
      <ListPage
        endpoint={listVehicleCounts}
        title={text(names.vehicleCounts)}
        filters={[filter.search(names.region), filter.city()]}
        columns={(column) => [
          column.text('regionName', names.region),
          column.text('day', names.countedOn),
          column.number('vehicles', names.vehicles),
          column.number('privatePiles', names.privatePiles),
          column.number('publicPiles', metricProfiles.publicPiles.label),
          column.custom(
            'vehiclesPerPile',
            names.vehiclesPerPile,
            (row) => toOne(row.vehiclesPerPile),
            { align: 'right' },
          ),
          column.custom(
            'vehiclesPerPublicPile',
            names.vehiclesPerPublicPile,
            (row) => toOne(row.vehiclesPerPublicPile),
            { align: 'right' },
          ),
          column.number('kwPerVehicle', withUnit(text(names.kwPerVehicle), 'kW'), { places: 2 }),
        ]}
        actions={
          useAccess().can('target:edit') && (
            <Button onClick={() => open(importing)}>{t`Import`}</Button>
          )
        }
        rowActions={(row) => [
          {
            label: t`Delete`,
            permission: 'target:edit',
            destructive: true,
            onClick: () => open(remove(row)),
          },
        ]}
        emptyHint={t`The platform holds no vehicles or private piles. Import their numbers to get the ratios.`}
      />
      {dialog}
    </>
  );
}
