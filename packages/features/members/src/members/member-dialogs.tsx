import type { OutputOf } from '@evcs/contract/endpoint';
import { labels } from '@evcs/contract/labels';
import {
  createMember,
  disableMember,
  type Member,
  memberLabels,
  type revealMember,
  updateMember,
} from '@evcs/contract/members';
import { keyCustomer, userLevel } from '@evcs/domain/enums';
import { ConfirmDialog, Dialog, field, FormDialog, useText } from '@evcs/ui';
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
    field.text('name', labels.personName),
    field.text('phone', labels.phone, unchanged),
    field.enumeration('level', memberLabels.level, userLevel, { half: true }),
    field.enumeration('keyCustomer', memberLabels.keyCustomer, keyCustomer, { half: true }),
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
  const text = useText();
  return (
    <Dialog title={t`Whole numbers`} width={400} onClose={onClose}>
      <Stack gap={14}>
        <TextInput readOnly label={text(labels.phone)} value={phone} />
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
