import { queryFor } from '@evcs/api-client';
import { maxPageSize } from '@evcs/contract/list';
import { listRoles } from '@evcs/contract/roles';
import {
  Card,
  EmptyState,
  LoadingState,
  QueryFailure,
  StatusBadge,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Stack, Text, UnstyledButton } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { consoles } from './consoles.ts';
import { type Draft, RolePermissions } from './role-permissions.tsx';
import classes from './roles.module.css';

export function RoleAuth() {
  const { t } = useLingui();
  const text = useText();
  const { query, setQuery } = usePage();
  const { data, error, isFetching, refetch } = useQuery(
    queryFor(listRoles, { pageSize: maxPageSize }),
  );
  // Drafts are kept for each role, so that opening another role loses no unsaved ticks.
  const [drafts, setDrafts] = useState<Record<string, Draft | undefined>>({});

  if (error) return <QueryFailure error={error} onRetry={() => void refetch()} />;
  if (!data) return <LoadingState />;
  const roles = data.items;
  const role = query.role
    ? roles.find(({ id }) => id === query.role)
    : (roles.find(({ builtIn }) => !builtIn) ?? roles[0]);
  const missing = isFetching ? <LoadingState /> : <EmptyState title={t`Choose a role`} />;

  return (
    <div className={classes.split}>
      <Card title={t`Roles`}>
        <div className={classes.scroller}>
          {consoles.map(({ value, label }) => (
            <Stack key={value} gap={2} mb={16}>
              <Text size="xs" c="dimmed" mb={2}>
                {text(label)}
              </Text>
              {roles
                .filter(({ audience }) => audience === value)
                .map(({ id, name }) => (
                  <UnstyledButton
                    key={id}
                    className={classes.role}
                    aria-current={id === role?.id}
                    onClick={() => setQuery({ role: id })}
                  >
                    {name} {drafts[id] && <StatusBadge tone="warning">{t`Unsaved`}</StatusBadge>}
                  </UnstyledButton>
                ))}
            </Stack>
          ))}
        </div>
      </Card>
      {role ? (
        <RolePermissions
          key={role.id}
          role={role}
          draft={drafts[role.id]}
          onDraft={(draft) => setDrafts((all) => ({ ...all, [role.id]: draft }))}
          onReload={refetch}
        />
      ) : (
        <Card>{missing}</Card>
      )}
    </div>
  );
}
