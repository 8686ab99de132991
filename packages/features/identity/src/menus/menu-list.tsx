import { Can } from '@evcs/access';
import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import { getMenuTree } from '@evcs/contract/menus';
import { audiences } from '@evcs/domain/audiences';
import { Card, CardStack, QueryFailure, useDialog, usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Select } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { consoles } from '../roles/consoles.ts';
import { AddLink, EditMenu, RemoveLink, RestoreAll } from './menu-dialogs.tsx';
import { MenuTable } from './menu-table.tsx';

export function MenuList() {
  const { t } = useLingui();
  const text = useText();
  const { query, setQuery } = usePage();
  const audience = audiences.find((name) => name === query.audience) ?? 'operations';
  const { data, error, refetch } = useQuery(queryFor(getMenuTree, { audience }));
  const { dialog, open, onClose } = useDialog();
  const shared = { audience, onClose };

  return (
    <CardStack>
      <Card flush>
        <Group gap={8} px={16} py={12}>
          <Select
            aria-label={text(labels.console)}
            w={220}
            mr="auto"
            data={consoles.map(({ value, label }) => ({ value, label: text(label) }))}
            value={audience}
            allowDeselect={false}
            onChange={(value) => value && setQuery({ audience: value })}
          />
          <Can permission="menu:edit">
            <Button
              variant="default"
              onClick={() => open(<RestoreAll {...shared} />)}
            >{t`Restore the default menu`}</Button>
            <Button
              disabled={!data}
              onClick={() => open(<AddLink {...shared} menus={data ?? []} />)}
            >{t`Add link`}</Button>
          </Can>
        </Group>
        {error ? (
          <QueryFailure error={error} onRetry={() => void refetch()} />
        ) : (
          <MenuTable
            key={audience}
            audience={audience}
            menus={data}
            onEdit={(menu) => open(<EditMenu {...shared} menu={menu} />)}
            onRemove={(menu) => open(<RemoveLink {...shared} menu={menu} />)}
          />
        )}
      </Card>
      {dialog}
    </CardStack>
  );
}
