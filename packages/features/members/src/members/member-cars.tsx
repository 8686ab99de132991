import { Can } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import { addCar, type MemberDetail, memberLabels, removeCar } from '@evcs/contract/members';
import { carType } from '@evcs/domain/enums';
import { ConfirmDialog, EmptyState, field, FormDialog, LocalTable, useDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group } from '@mantine/core';

export function MemberCars({ member: { id, cars } }: { member: MemberDetail }) {
  const { t } = useLingui();
  const { dialog, open, onClose } = useDialog();

  const add = () =>
    open(
      <FormDialog
        endpoint={addCar}
        title={t`Add car`}
        values={{ id }}
        fields={[
          field.text('plate', memberLabels.licencePlate, { half: true }),
          field.enumeration('type', labels.carType, carType, { half: true }),
          field.text('vin', labels.vin),
        ]}
        success={t`The car was added`}
        onClose={onClose}
      />,
    );

  const remove = (car: (typeof cars)[number]) =>
    open(
      <ConfirmDialog
        endpoint={removeCar}
        title={t`Remove car`}
        values={{ id, car: car.id }}
        subject={car.plate}
        consequence={t`The member's orders and wallets stay as they are.`}
        submitLabel={t`Remove car`}
        success={t`The car was removed`}
        onClose={onClose}
      />,
    );

  return (
    <>
      <Can permission="member:edit">
        <Group justify="flex-end" px={16} py={12}>
          <Button variant="default" onClick={add}>{t`Add car`}</Button>
        </Group>
      </Can>
      <LocalTable
        title={t`Cars`}
        rows={cars}
        rowKey={(car) => car.id}
        columns={(column) => [
          column.text('plate', memberLabels.licencePlate),
          column.enumeration('type', labels.carType, carType),
          column.text('vin', labels.vin),
        ]}
        rowActions={(car) => [
          {
            label: t`Remove car`,
            permission: 'member:edit',
            destructive: true,
            onClick: () => remove(car),
          },
        ]}
      />
      {cars.length === 0 && <EmptyState description={t`Finance staff add a member's cars here.`} />}
      {dialog}
    </>
  );
}
