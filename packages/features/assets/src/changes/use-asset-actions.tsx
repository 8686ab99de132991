import { useAccess } from '@evcs/access';
import type { Permission } from '@evcs/domain/permissions';
import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';

export interface AssetAction {
  label: string;
  permission: Permission;
  destructive?: boolean;
  dialog: (onClose: () => void) => ReactNode;
}

/** The same actions serve a row's menu and a detail's buttons. `dialog` is the one that is open. */
export function useAssetActions() {
  const { can } = useAccess();
  const [open, setOpen] = useState<AssetAction>();
  const menu = (actions: AssetAction[]) =>
    actions
      .filter(({ permission }) => can(permission))
      .map((action) => ({ ...action, onClick: () => setOpen(action) }));
  return {
    menu,
    buttons: (actions: AssetAction[]) =>
      menu(actions).map(({ label, destructive, onClick }) => (
        <Button
          key={label}
          variant="default"
          c={destructive ? 'var(--evcs-danger)' : undefined}
          onClick={onClick}
        >
          {label}
        </Button>
      )),
    dialog: open?.dialog(() => setOpen(undefined)),
  };
}
