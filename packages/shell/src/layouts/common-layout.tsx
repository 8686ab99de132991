import { HeaderTools } from '../header/header-tools.tsx';
import { Breadcrumbs } from '../menus/breadcrumbs.tsx';
import { menuEntries } from '../menus/menu-entries.ts';
import menuClasses from '../menus/menu.module.css';
import { SideMenu } from '../menus/side-menu.tsx';
import type { Session } from '../session/session-store.ts';
import { useSettings } from '../settings/settings-store.ts';
import { Brand } from '../site/brand.tsx';
import { TabBar } from '../tabs/tab-bar.tsx';
import classes from './layout.module.css';
import { FoldButton } from './nav-bar.tsx';

/** A header across the whole window, over a light side menu. */
export function CommonLayout({ account, tree }: Session) {
  const folded = useSettings((settings) => settings.collapse);
  return (
    <>
      <header className={classes.topBar}>
        <div className={classes.brand}>
          <Brand />
        </div>
        <HeaderTools account={account} />
      </header>
      <div className={`${classes.side} ${menuClasses.onCard}`} data-folded={folded || undefined}>
        <SideMenu entries={menuEntries(tree)} folded={folded} />
      </div>
      <TabBar start={<FoldButton />} end={<Breadcrumbs tree={tree} />} />
    </>
  );
}
