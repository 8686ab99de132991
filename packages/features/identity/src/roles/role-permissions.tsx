import { Can, useAccess } from '@evcs/access';
import { ApiError, queryFor } from '@evcs/api-client';
import { authoriseRole, getPermissionTree, type Role } from '@evcs/contract/roles';
import { Card, LoadingState, Notice, QueryFailure, toast, useCommand, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { PermissionTree } from './permission-tree.tsx';
import { AddRole } from './role-dialogs.tsx';
import classes from './roles.module.css';
import { isPermission, permissionProfiles } from '@evcs/domain/permissions';

/** Unsaved permissions, with the version that they were started from. */
export interface Draft extends Pick<Role, 'permissions' | 'version'> {
  asRead: Role['permissions'];
}

const without = (these: string[], those: string[]) => these.filter((each) => !those.includes(each));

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
  const text = useText();
  const [theirs, setTheirs] = useState<string>();
  const { permissions, version, asRead } = draft ?? { ...role, asRead: role.permissions };
  function discard() {
    setTheirs(undefined);
    void onReload().then(() => onDraft(undefined));
  }

  /**
   * Applies the ticks that were changed here to the permissions that a colleague has saved
   * meanwhile.
   */
  function rebaseDraft(current: Pick<Role, 'permissions' | 'version'>) {
    const granted = without(current.permissions, asRead);
    const revoked = without(asRead, current.permissions);
    const label = (name: string) =>
      isPermission(name) ? text(permissionProfiles[name].label) : name;
    setTheirs(
      [
        ...granted.map((each) => `+ ${label(each)}`),
        ...revoked.map((each) => `− ${label(each)}`),
      ].join(' · '),
    );
    onDraft({
      permissions: [...new Set([...without(permissions, revoked), ...granted])],
      version: current.version,
      asRead: current.permissions,
    });
  }

  const save = useCommand(authoriseRole, {
    success: t`The permissions were saved`,
    onDone: discard,
    onError(error) {
      if (error instanceof ApiError && error.current)
        rebaseDraft(authoriseRole.input.parse(error.current));
      else toast('danger', error.message);
    },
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
        {theirs !== undefined && (
          <Notice tone="warning">
            {t`Not saved yet: someone else has changed this role. The ticks now show their changes and yours. Check them, and save again.`}
            <div>{theirs}</div>
          </Notice>
        )}
        {tree.error && <QueryFailure error={tree.error} onRetry={() => void tree.refetch()} />}
        {tree.isPending && <LoadingState />}
        <PermissionTree
          nodes={tree.data ?? []}
          granted={permissions}
          onChange={
            isEditable ? (next) => onDraft({ permissions: next, version, asRead }) : undefined
          }
        />
      </Stack>
      {isCopying && <AddRole role={role} onClose={() => setCopying(false)} />}
    </Card>
  );
}
