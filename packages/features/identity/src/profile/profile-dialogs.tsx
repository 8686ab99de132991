import { labels } from '@evcs/contract/labels';
import { changePassword, type Profile, updateProfile } from '@evcs/contract/profile';
import { userLabels } from '@evcs/contract/users';
import { minPasswordLength } from '@evcs/domain/validators';
import { field, FormDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { PasswordInput, Text } from '@mantine/core';

export function ProfileDialog({ profile, onClose }: { profile: Profile; onClose: () => void }) {
  const { t } = useLingui();
  const { version, displayName, phone, email } = profile;
  return (
    <FormDialog
      endpoint={updateProfile}
      title={t`Edit profile`}
      values={{ version, displayName, phone, email }}
      fields={[
        field.text('displayName', labels.personName),
        field.text('phone', labels.phone, {
          description: phone ? t`Leave it as it is to keep the number.` : undefined,
        }),
        field.text('email', userLabels.email),
      ]}
      success={t`Your profile is saved`}
      onClose={onClose}
    />
  );
}

export function PasswordDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  return (
    <FormDialog
      endpoint={changePassword}
      title={t`Change password`}
      fields={[
        {
          ...field.newPassword('currentPassword', t`Current password`),
          render: (props) => <PasswordInput autoComplete="current-password" {...props} />,
        },
        field.newPassword('newPassword', userLabels.newPassword, {
          description: t`${minPasswordLength} characters or more.`,
        }),
        field.newPassword('repeatedPassword', t`New password again`),
      ]}
      success={t`Your password is changed`}
      onClose={onClose}
    >
      <Text c="dimmed">{t`You stay signed in here, and are signed out everywhere else.`}</Text>
    </FormDialog>
  );
}
