import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import {
  approveUser,
  createUser,
  getUserOptions,
  updateUser,
  type User,
  userLabels,
  userValues,
} from '@evcs/contract/users';
import { type Audience, audienceProfiles } from '@evcs/domain/audiences';
import { field, FormDialog, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ScopeInput } from '../departments/scope-input.tsx';

export interface UserDialogProps {
  user: User;
  onClose: () => void;
}

function useFields(audience: Audience) {
  const { t } = useLingui();
  const { roles = [], departments = [] } = useQuery(queryFor(getUserOptions, {})).data ?? {};
  const roleOptions = roles
    .filter((role) => role.audience === audience)
    .map(({ id, name, grantable }) => ({ value: id, label: name, disabled: !grantable }));

  return {
    name: field.text('displayName', labels.personName),
    grants: [
      field.multiSelect('roles', userLabels.roles, roleOptions),
      field.select(
        'departmentId',
        userLabels.department,
        departments.map(({ id, name }) => ({ value: id, label: name })),
      ),
      {
        ...field.custom('scope', labels.scope, null, (props) => (
          <ScopeInput {...props} audience={audience} inheritLabel={t`Same as the department`} />
        )),
        adapt: ({ scope, departmentId }: Record<string, unknown>) => ({
          description:
            scope || departmentId
              ? undefined
              : t`Choose a scope or a department. With neither, the account sees no records.`,
        }),
      },
    ],
    details: [
      field.text('phone', labels.phone),
      field.text('email', userLabels.email),
      field.text('idNumber', userLabels.idNumber),
      field.text('oidcSubject', userLabels.singleSignOnIdentity, {
        description: t`The subject (sub) that the OpenID Connect provider gives this person`,
      }),
    ],
  };
}

export function AddUser({ audience, onClose }: { audience: Audience; onClose: () => void }) {
  const { t } = useLingui();
  const text = useText();
  const { name, grants, details } = useFields(audience);
  return (
    <FormDialog
      endpoint={createUser}
      title={`${t`Add user`} · ${text(audienceProfiles[audience].title)}`}
      fields={[
        field.text('username', userLabels.username),
        name,
        field.newPassword('password', t`Initial password`),
        ...grants,
        ...details,
      ]}
      values={{ audience }}
      success={t`The user was added`}
      onClose={onClose}
    />
  );
}

export function EditUser({ user, onClose }: UserDialogProps) {
  const { t } = useLingui();
  const { name, grants, details } = useFields(user.audience);
  return (
    <FormDialog
      endpoint={updateUser}
      title={`${t`Edit user`} · ${user.username}`}
      fields={[name, ...grants, ...details]}
      values={userValues(user)}
      success={t`The user was saved`}
      onClose={onClose}
    />
  );
}

export function ApproveUser({ user, onClose }: UserDialogProps) {
  const { t } = useLingui();
  const text = useText();
  const { grants } = useFields(user.audience);
  return (
    <FormDialog
      endpoint={approveUser}
      title={t`Approve the request`}
      fields={grants}
      values={userValues(user)}
      submitLabel={t`Approve the request`}
      success={t`The account can now sign in`}
      onClose={onClose}
    >
      <Text fw={600}>{`${user.displayName} (${user.username})`}</Text>
      <Text c="dimmed" mt={4}>
        {text(audienceProfiles[user.audience].title)}
      </Text>
      {user.requestNote && <Text mt={4}>{user.requestNote}</Text>}
    </FormDialog>
  );
}
