import { Can } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { getUserOptions, listUsers } from '@evcs/contract/users';
import { audienceProfiles } from '@evcs/domain/audiences';
import { filter, ListPage, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Menu } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { ScopeLabel } from '../departments/scope-label.tsx';
import { consoles } from '../roles/consoles.ts';
import { useUserActions } from './use-user-actions.tsx';

const statuses = {
  requested: { label: { zh: '待审核', en: 'Awaiting review' }, tone: 'warning' },
  active: { label: { zh: '正常', en: 'Active' }, tone: 'success' },
  disabled: { label: { zh: '已停用', en: 'Disabled' }, tone: 'neutral' },
} as const;

const statusOptions = Object.entries(statuses).map(([value, { label }]) => ({ value, label }));

const optionOf = ({ id, name }: { id: string; name: string }) => ({
  value: id,
  label: { zh: name, en: name },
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
          filter.select('status', t`Status`, statusOptions),
          { ...filter.select('audience', t`Console`, consoles), width: 200 },
          { ...filter.select('role', t`Role`, roles.map(optionOf)), width: 160 },
          { ...filter.select('department', t`Department`, departments.map(optionOf)), width: 240 },
        ]}
        columns={(column) => [
          column.text('username', t`Username`, { maxWidth: 160 }),
          column.text('displayName', t`Display name`, { maxWidth: 160 }),
          column.custom('status', t`Status`, ({ status }) => (
            <StatusBadge tone={statuses[status].tone}>{text(statuses[status].label)}</StatusBadge>
          )),
          column.custom('audience', t`Console`, ({ audience }) =>
            text(audienceProfiles[audience].title),
          ),
          column.custom(
            'roles',
            t`Roles`,
            (user) => user.roles.map(({ name }) => name).join(' · ') || null,
            { maxWidth: 200 },
          ),
          column.text('departmentName', t`Department`, { maxWidth: 160 }),
          column.custom('scope', t`Data scope`, (user) => <ScopeLabel {...user} />, {
            maxWidth: 200,
          }),
          column.text('phone', t`Mobile number`),
          column.text('email', t`Email`, { hidden: true }),
          column.text('idNumber', t`ID number`, { hidden: true }),
          column.text('requestNote', t`Note with the request`, { hidden: true }),
          column.time('createdAt', t`Created`),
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
