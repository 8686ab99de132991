import { Can, useAccess } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { authoriseRole, getPermissionTree, type Role } from '@evcs/contract/roles';
import { Card, LoadingState, Notice, QueryFailure, useCommand } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { PermissionTree } from './permission-tree.tsx';
import { AddRole } from './role-dialogs.tsx';
import classes from './roles.module.css';

/** Unsaved permissions, with the version that they were started from. */
export type Draft = Pick<Role, 'permissions' | 'version'>;

interface RolePermissionsProps {
  role: Role;
  draft: Draft | undefined;
  onDraft: (draft: Draft | undefined) => void;
  onReload: () => Promise<unknown>;
}

export function RolePermissions({ role, draft, onDraft, onReload }: RolePermissionsProps) {
  const { t } = useLingui();
  const isEditable = useAccess().can('role:authorise') && !role.builtIn;
  const tree = useQuery(queryFor(getPermissionTree, { audience: role.audience }));
  const [isCopying, setCopying] = useState(false);
  const { permissions, version } = draft ?? role;
  const discard = () => void onReload().then(() => onDraft(undefined));
  const save = useCommand(authoriseRole, {
    success: t`The permissions were saved`,
    onDone: discard,
  });

  const actions = isEditable ? (
    <>
      <Button variant="default" disabled={!draft} onClick={discard}>{t`Discard changes`}</Button>
      <Button
        disabled={!draft}
        loading={save.isPending}
        onClick={() => save.run({ id: role.id, version, permissions })}
      >{t`Save`}</Button>
    </>
  ) : (
    <Can permission="role:edit">
      <Button variant="default" onClick={() => setCopying(true)}>{t`Copy role`}</Button>
    </Can>
  );

  return (
    <Card title={role.name} actions={actions}>
      <Stack gap={12} className={classes.scroller} tabIndex={0}>
        {role.builtIn ? (
          <Notice tone="info">{t`A built-in role's permissions come with the program. To adjust them, copy the role.`}</Notice>
        ) : (
          <Text c="dimmed">{t`Screens that share a permission are ticked together. A change holds from each user's next call.`}</Text>
        )}
        {tree.error && <QueryFailure error={tree.error} onRetry={() => void tree.refetch()} />}
        {tree.isPending && <LoadingState />}
        <PermissionTree
          nodes={tree.data ?? []}
          granted={permissions}
          onChange={isEditable ? (next) => onDraft({ permissions: next, version }) : undefined}
        />
      </Stack>
      {isCopying && <AddRole role={role} onClose={() => setCopying(false)} />}
    </Card>
  );
}
