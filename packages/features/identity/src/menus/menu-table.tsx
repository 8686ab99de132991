import { labels } from '@evcs/contract/labels';
import { type Menu, moveMenu, restoreMenus } from '@evcs/contract/menus';
import { userLabels } from '@evcs/contract/users';
import type { Audience } from '@evcs/domain/audiences';
import { menuStatus, menuTypeLabels } from '@evcs/domain/enums';
import { LocalTable, StatusBadge, useCommand, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group } from '@mantine/core';
import { useSavedMessage } from './menu-dialogs.tsx';

/** A button may be under several screens, so its id alone is no key. */
type MenuRow = Menu & { key: string; isFirst: boolean; isLast: boolean; rows: MenuRow[] };

const rowsOf = (menus: Menu[], parentKey = ''): MenuRow[] =>
  menus.map((menu, index) => {
    const key = `${parentKey} ${menu.id}`;
    return {
      ...menu,
      key,
      isFirst: index === 0,
      isLast: index === menus.length - 1,
      rows: rowsOf(menu.children, key),
    };
  });

interface MenuTableProps {
  audience: Audience;
  menus: Menu[] | undefined;
  onEdit: (menu: Menu) => void;
  onRemove: (menu: Menu) => void;
}

export function MenuTable({ audience, menus, onEdit, onRemove }: MenuTableProps) {
  const { t } = useLingui();
  const text = useText();
  const success = useSavedMessage();
  const move = useCommand(moveMenu, { success });
  const restore = useCommand(restoreMenus, { success });

  function actionsFor(menu: MenuRow) {
    const target = { audience, id: menu.id };
    const moves = [
      {
        label: t`Move up`,
        disabled: menu.isFirst,
        onClick: () => move.run({ ...target, direction: 'up' }),
      },
      {
        label: t`Move down`,
        disabled: menu.isLast,
        onClick: () => move.run({ ...target, direction: 'down' }),
      },
    ];
    return [
      { label: t`Edit`, onClick: () => onEdit(menu) },
      ...(menu.type === 'F' ? [] : moves),
      menu.isLink
        ? { label: t`Delete`, destructive: true, onClick: () => onRemove(menu) }
        : {
            label: t`Restore the default`,
            disabled: !menu.changed,
            onClick: () => restore.run(target),
          },
    ].map((action) => ({ ...action, permission: 'menu:edit' as const }));
  }

  return (
    <LocalTable
      title={t`Menus`}
      rows={menus && rowsOf(menus)}
      rowKey={({ key }) => key}
      childrenOf={({ rows }) => rows}
      rowActions={actionsFor}
      columns={(column) => [
        column.custom(
          'name',
          t`Menu name`,
          ({ title, titleEn }) => text({ zh: title, en: titleEn }),
          { maxWidth: 400 },
        ),
        column.custom('translation', t`In the other language`, ({ title, titleEn }) => (
          <span lang={text({ zh: 'en', en: 'zh-CN' })}>{text({ zh: titleEn, en: title })}</span>
        )),
        column.custom('type', labels.type, ({ type, isLink }) =>
          isLink ? t`Outside link` : text(menuTypeLabels[type]),
        ),
        column.custom('status', labels.status, (menu) => <MenuState menu={menu} />),
        column.custom('path', userLabels.path, ({ id, type }) => (type === 'F' ? null : id)),
        column.text('permission', t`Permission name`),
      ]}
    />
  );
}

function MenuState({ menu }: { menu: Menu }) {
  const { t } = useLingui();
  const text = useText();
  const status = menu.disabled ? menuStatus.code.disabled : menuStatus.code.normal;
  return (
    <Group gap={6} wrap="nowrap">
      <StatusBadge tone={menuStatus.tone(status)}>{text(menuStatus.label(status))}</StatusBadge>
      {menu.hidden && <StatusBadge tone="neutral">{t`Hidden`}</StatusBadge>}
      {menu.levelHidden && <StatusBadge tone="neutral">{t`Shows only its entries`}</StatusBadge>}
      {menu.changed && !menu.isLink && <StatusBadge tone="info">{t`Customised`}</StatusBadge>}
    </Group>
  );
}
