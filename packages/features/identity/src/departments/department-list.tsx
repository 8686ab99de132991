import { Can } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { type Department, getDepartmentTree, removeDepartment } from '@evcs/contract/departments';
import { labels } from '@evcs/contract/labels';
import { userLabels } from '@evcs/contract/users';
import {
  Card,
  CardStack,
  ConfirmDialog,
  EmptyState,
  LocalTable,
  PageLink,
  QueryFailure,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { DepartmentForm } from './department-form.tsx';
import { ScopeLabel } from './scope-label.tsx';

export function DepartmentList() {
  const { t } = useLingui();
  const { data, error, refetch } = useQuery(queryFor(getDepartmentTree, {}));
  const [form, setForm] = useState<{ department?: Department; parentId?: string }>();
  const [removing, setRemoving] = useState<Department>();
  const ids = new Set<string | null>(data?.map(({ id }) => id));
  const children = Map.groupBy(data ?? [], ({ parentId }) => parentId);
  const permission = 'department:edit';

  if (error) return <QueryFailure error={error} onRetry={() => void refetch()} />;
  return (
    <CardStack>
      <Card
        flush
        title={t`Departments`}
        actions={
          <Can permission={permission}>
            <Button onClick={() => setForm({})}>{t`Add department`}</Button>
          </Can>
        }
      >
        <LocalTable
          title={t`Departments`}
          // A department whose parent is outside the account's scope is shown at the top level.
          rows={data?.filter(({ parentId }) => !ids.has(parentId))}
          rowKey={({ id }) => id}
          childrenOf={({ id }) => children.get(id) ?? []}
          columns={(column) => [
            column.text('name', t`Department name`, { maxWidth: 480 }),
            column.custom('scope', labels.scope, (row) => <ScopeLabel {...row} />),
            column.custom(
              'userCount',
              userLabels.users,
              ({ id, userCount }) => (
                <PageLink to="userList" query={{ department: id }}>
                  {userCount}
                </PageLink>
              ),
              { align: 'right' },
            ),
          ]}
          rowActions={(department) => [
            { label: t`Edit`, permission, onClick: () => setForm({ department }) },
            {
              label: t`Add a department under it`,
              permission,
              onClick: () => setForm({ parentId: department.id }),
            },
            {
              label: t`Delete`,
              permission,
              destructive: true,
              onClick: () => setRemoving(department),
            },
          ]}
        />
        {data?.length === 0 && (
          <EmptyState
            description={t`Add departments to group users. A user without a data scope takes their department's.`}
          />
        )}
      </Card>
      {form && data && (
        <DepartmentForm {...form} departments={data} onClose={() => setForm(undefined)} />
      )}
      {removing && (
        <ConfirmDialog
          endpoint={removeDepartment}
          values={{ id: removing.id }}
          title={t`Delete department`}
          subject={removing.fullName}
          consequence={t`Only a department with no users and no departments under it can be deleted. This cannot be undone.`}
          submitLabel={t`Delete`}
          success={t`The department was deleted`}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </CardStack>
  );
}
