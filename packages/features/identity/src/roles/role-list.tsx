import { Can } from '@evcs/access';
import { labels } from '@evcs/contract/labels';
import { listRoles } from '@evcs/contract/roles';
import { userLabels } from '@evcs/contract/users';
import { audienceProfiles } from '@evcs/domain/audiences';
import { filter, ListPage, PageLink, StatusBadge, useDialog, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { consoles } from './consoles.ts';
import { AddRole, EditRole, RemoveRole, useOpenPermissions } from './role-dialogs.tsx';

export function RoleList() {
  const { t } = useLingui();
  const text = useText();
  const openPermissions = useOpenPermissions();
  const { dialog, open, onClose } = useDialog();
  const permission = 'role:edit';

  return (
    <>
      <ListPage
        endpoint={listRoles}
        title={t`Roles`}
        filters={[
          filter.search(t`Role name`),
          { ...filter.select('audience', labels.console, consoles), width: 200 },
        ]}
        columns={(column) => [
          column.custom('name', t`Role name`, ({ id, name }) => (
            <PageLink to="roleAuth" query={{ role: id }}>
              {name}
            </PageLink>
          )),
          column.custom('builtIn', labels.type, ({ builtIn }) => (
            <StatusBadge tone={builtIn ? 'neutral' : 'info'}>
              {builtIn ? t`Built in` : t`Custom role`}
            </StatusBadge>
          )),
          column.custom('audience', labels.console, ({ audience }) =>
            text(audienceProfiles[audience].title),
          ),
          column.text('description', t`What it is for`),
          column.custom(
            'permissions',
            userLabels.permissions,
            ({ permissions }) => permissions.length,
            {
              align: 'right',
            },
          ),
          column.custom(
            'userCount',
            userLabels.users,
            ({ id, userCount }) => (
              <PageLink to="userList" query={{ role: id }}>
                {userCount}
              </PageLink>
            ),
            { align: 'right' },
          ),
        ]}
        actions={
          <Can permission={permission}>
            <Button onClick={() => open(<AddRole onClose={onClose} />)}>{t`Add role`}</Button>
          </Can>
        }
        rowActions={(role) => [
          { label: text(userLabels.permissions), onClick: () => openPermissions(role) },
          {
            label: t`Copy role`,
            permission,
            onClick: () => open(<AddRole role={role} onClose={onClose} />),
          },
          {
            label: t`Edit`,
            permission,
            disabled: role.builtIn,
            onClick: () => open(<EditRole role={role} onClose={onClose} />),
          },
          {
            label: t`Delete`,
            permission,
            disabled: role.builtIn,
            destructive: !role.builtIn,
            onClick: () => open(<RemoveRole role={role} onClose={onClose} />),
          },
        ]}
        emptyHint={t`A role is a set of permissions to give to users.`}
      />
      {dialog}
    </>
  );
}
