import type { OutputOf } from '@evcs/contract/endpoint';
import {
  createMember,
  disableMember,
  type Member,
  type revealMember,
  updateMember,
} from '@evcs/contract/members';
import { keyCustomer, userLevel } from '@evcs/domain/enums';
import { ConfirmDialog, Dialog, field, FormDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Stack, TextInput } from '@mantine/core';
import { nameOf } from './member-picker.tsx';

export function MemberForm({ member, onClose }: { member?: Member; onClose: () => void }) {
  const { t } = useLingui();
  const unchanged = member && {
    placeholder: member.phone,
    description: t`Leave it empty to keep the present number`,
  };
  const fields = [
    field.text('name', t`Member's name`),
    field.text('phone', t`Mobile number`, unchanged),
    field.enumeration('level', t`User level`, userLevel, { half: true }),
    field.enumeration('keyCustomer', t`Key customer`, keyCustomer, { half: true }),
  ];
  const form = { fields, success: t`The member was saved`, onClose };
  return member ? (
    <FormDialog
      {...form}
      endpoint={updateMember}
      title={t`Edit member`}
      values={{ ...member, phone: undefined }}
    />
  ) : (
    <FormDialog
      {...form}
      endpoint={createMember}
      title={t`Add member`}
      values={{ level: userLevel.code.one, keyCustomer: keyCustomer.code.no }}
    />
  );
}

export function DisableMember({ member, onClose }: { member: Member; onClose: () => void }) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      endpoint={disableMember}
      values={{ id: member.id }}
      title={t`Disable member`}
      subject={nameOf(member)}
      consequence={t`They cannot recharge, start a charge or earn subsidies until they are enabled again. Their balances stay.`}
      submitLabel={t`Disable`}
      success={t`The member was disabled`}
      onClose={onClose}
    />
  );
}

export function RevealedMember({
  phone,
  cars,
  onClose,
}: OutputOf<typeof revealMember> & { onClose: () => void }) {
  const { t } = useLingui();
  return (
    <Dialog title={t`Whole numbers`} width={400} onClose={onClose}>
      <Stack gap={14}>
        <TextInput readOnly label={t`Mobile number`} value={phone} />
        {cars.map(({ id, plate, vin }) => (
          <TextInput
            key={id}
            readOnly
            label={t`Plate and VIN`}
            value={[plate, vin].filter(Boolean).join(' · ')}
          />
        ))}
      </Stack>
    </Dialog>
  );
}
