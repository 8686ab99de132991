import { labels } from '@evcs/contract/labels';
import { changePassword, type Profile, updateProfile } from '@evcs/contract/profile';
import { userLabels } from '@evcs/contract/users';
import { field, FormDialog } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { PasswordInput, Text } from '@mantine/core';
import { usePasswordRules } from '@evcs/ui/second-factor';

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

export function currentPasswordField(label: string) {
  const plain = field.newPassword('currentPassword', label);
  const render: typeof plain.render = (props) => (
    <PasswordInput autoComplete="current-password" {...props} />
  );
  return { ...plain, render };
}

export function PasswordDialog({ onClose }: { onClose: () => void }) {
  const { t } = useLingui();
  const rules = usePasswordRules();
  return (
    <FormDialog
      endpoint={changePassword}
      title={t`Change password`}
      fields={[
        currentPasswordField(t`Current password`),
        field.newPassword('newPassword', userLabels.newPassword, {
          description: rules,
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
