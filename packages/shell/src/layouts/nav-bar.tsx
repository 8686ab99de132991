import { useLingui } from '@lingui/react/macro';
import { IconLayoutSidebarLeftCollapse, IconLayoutSidebarLeftExpand } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { HeaderTools } from '../header/header-tools.tsx';
import { ToolButton } from '../header/tool-button.tsx';
import type { Account } from '../session/session-store.ts';
import { setCollapse, useSettings } from '../settings/settings-store.ts';
import classes from './layout.module.css';

export function FoldButton() {
  const { t } = useLingui();
  const folded = useSettings((settings) => settings.collapse);
  return (
    <ToolButton
      label={folded ? t`Unfold the menu` : t`Fold the menu`}
      icon={folded ? IconLayoutSidebarLeftExpand : IconLayoutSidebarLeftCollapse}
      onClick={() => setCollapse(!folded)}
    />
  );
}

/** The header of the layouts that have a side bar. Its children show the user's location. */
export function NavBar({ account, children }: { account: Account; children: ReactNode }) {
  return (
    <header className={classes.header}>
      <FoldButton />
      {children}
      <HeaderTools account={account} />
    </header>
  );
}
