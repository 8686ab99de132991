import { Can } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import { getUserOptions, listUsers, userLabels, userStatuses } from '@evcs/contract/users';
import { audienceProfiles } from '@evcs/domain/audiences';
import { optionsOf } from '@evcs/domain/text';
import { filter, ListPage, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Menu } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ScopeLabel } from '../departments/scope-label.tsx';
import { consoles } from '../roles/consoles.ts';
import { useUserActions } from './use-user-actions.tsx';

const optionOf = ({ id, name }: { id: string; name: string }) => ({
  value: id,
  label: name,
});

export function UserList() {
  const { t } = useLingui();
  const text = useText();
  const { roles = [], departments = [] } = useQuery(queryFor(getUserOptions, {})).data ?? {};
  const { dialog, add, actionsFor } = useUserActions();

  return (
    <>
      <ListPage
        endpoint={listUsers}
        title={t`Users`}
        filters={[
          filter.search(t`Username, name or email`),
          filter.select('status', labels.status, optionsOf(userStatuses)),
          { ...filter.select('audience', labels.console, consoles), width: 200 },
          { ...filter.select('role', userLabels.role, roles.map(optionOf)), width: 160 },
          {
            ...filter.select('department', userLabels.department, departments.map(optionOf)),
            width: 240,
          },
        ]}
        columns={(column) => [
          column.text('username', userLabels.username, { maxWidth: 160 }),
          column.text('displayName', labels.personName, { maxWidth: 160 }),
          column.custom('status', labels.status, ({ status, isLocked }) => (
            <StatusBadge tone={isLocked ? 'danger' : userStatuses[status].tone}>
              {isLocked ? t`Locked as unused` : text(userStatuses[status].label)}
            </StatusBadge>
          )),
          column.custom('audience', labels.console, ({ audience }) =>
            text(audienceProfiles[audience].title),
          ),
          column.custom(
            'roles',
            userLabels.roles,
            (user) => user.roles.map(({ name }) => name).join(' · ') || null,
            { maxWidth: 200 },
          ),
          column.text('departmentName', userLabels.department, { maxWidth: 160 }),
          column.custom('scope', labels.scope, (user) => <ScopeLabel {...user} />, {
            maxWidth: 200,
          }),
          column.text('phone', labels.phone),
          column.text('email', userLabels.email, { hidden: true }),
          column.text('idNumber', userLabels.idNumber, { hidden: true }),
          column.text('requestNote', userLabels.requestNote, { hidden: true }),
          column.custom('hasSecondFactor', userLabels.secondFactor, ({ hasSecondFactor }) =>
            hasSecondFactor ? t`In use` : null,
          ),
          column.time('usedAt', userLabels.lastUsed),
          column.time('createdAt', labels.createdAt, { hidden: true }),
        ]}
        actions={
          <Can permission="user:edit">
            <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
              <Menu.Target>
                <Button>{t`Add user`}</Button>
              </Menu.Target>
              <Menu.Dropdown>
                {consoles.map(({ value, label }) => (
                  <Menu.Item key={value} onClick={() => add(value)}>
                    {text(label)}
                  </Menu.Item>
                ))}
              </Menu.Dropdown>
            </Menu>
          </Can>
        }
        rowActions={actionsFor}
        emptyHint={t`Add a user here, or approve a request made on the registration page.`}
      />
      {dialog}
    </>
  );
}
