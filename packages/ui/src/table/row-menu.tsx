import { useAccess } from '@evcs/access';
import type { Permission } from '@evcs/domain/permissions';
import { useLingui } from '@lingui/react/macro';
import { ActionIcon, Menu } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';

export interface RowAction {
  label: string;
  onClick: () => void;
  /** An account without this permission does not see the action. */
  permission?: Permission;
  disabled?: boolean;
  destructive?: boolean;
}

export function RowMenu({ actions }: { actions: RowAction[] }) {
  const { t } = useLingui();
  const { can } = useAccess();
  const allowed = actions.filter(({ permission }) => !permission || can(permission));
  if (allowed.length === 0) return null;
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" display="flex" aria-label={t`Actions`}>
          <IconDots size={16} aria-hidden />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown miw={140}>
        {allowed.map(({ label, onClick, disabled, destructive }) => (
          <Menu.Item
            key={label}
            onClick={onClick}
            disabled={disabled}
            c={destructive ? 'var(--evcs-danger)' : undefined}
          >
            {label}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
