import { labels } from '@evcs/contract/labels';
import {
  disableUser,
  rejectUser,
  resetUserFactor,
  resetUserPassword,
  signOutUser,
  type User,
  userLabels,
} from '@evcs/contract/users';
import { ConfirmDialog, Dialog, field, FormDialog, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Stack, Text, TextInput } from '@mantine/core';
import type { UserDialogProps } from './user-forms.tsx';

const about = ({ user, onClose }: UserDialogProps) => ({
  values: { id: user.id },
  subject: `${user.displayName} (${user.username})`,
  onClose,
});

export function DisableUser(props: UserDialogProps) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      {...about(props)}
      endpoint={disableUser}
      title={t`Disable user`}
      consequence={t`They are signed out at once, and cannot sign in until the account is enabled again.`}
      submitLabel={t`Disable`}
      success={t`The user was disabled`}
    />
  );
}

export function SignOutUser(props: UserDialogProps) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      {...about(props)}
      endpoint={signOutUser}
      title={t`Sign out everywhere`}
      consequence={t`All their sign-ins end at once. They can sign in again.`}
      submitLabel={t`Sign out everywhere`}
      success={t`The user was signed out`}
    />
  );
}

export function RejectUser(props: UserDialogProps) {
  const { t } = useLingui();
  return (
    <ConfirmDialog
      {...about(props)}
      endpoint={rejectUser}
      title={t`Reject the request`}
      consequence={t`The request is deleted, and its username is free again.`}
      submitLabel={t`Reject the request`}
      success={t`The request was rejected`}
    />
  );
}

export function ResetPassword(props: UserDialogProps) {
  const { t } = useLingui();
  const { subject, ...form } = about(props);
  return (
    <FormDialog
      {...form}
      endpoint={resetUserPassword}
      title={t`Reset password`}
      fields={[field.newPassword('password', userLabels.newPassword)]}
      success={t`The password was reset`}
    >
      <Text fw={600}>{subject}</Text>
      <Text c="dimmed" mt={4}>{t`All their sign-ins end at once. They can sign in again.`}</Text>
    </FormDialog>
  );
}

export function RevealedNumbers({
  phone,
  idNumber,
  onClose,
}: Pick<User, 'phone' | 'idNumber'> & { onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  return (
    <Dialog title={t`Whole numbers`} width={360} onClose={onClose}>
      <Stack gap={14}>
        {phone && <TextInput readOnly label={text(labels.phone)} value={phone} />}
        {idNumber && <TextInput readOnly label={text(userLabels.idNumber)} value={idNumber} />}
      </Stack>
    </Dialog>
  );
}

export function ResetFactor({ user, onClose }: UserDialogProps) {
  const { t } = useLingui();
  const label = t`Reset the second factor`;
  return (
    <ConfirmDialog
      endpoint={resetUserFactor}
      title={label}
      values={{ id: user.id }}
      subject={user.username}
      consequence={t`Its app and its recovery codes stop working, and it is signed out. Be sure of who is asking.`}
      submitLabel={label}
      success={t`The second factor was reset`}
      onClose={onClose}
    />
  );
}
