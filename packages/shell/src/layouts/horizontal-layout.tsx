import { HeaderTools } from '../header/header-tools.tsx';
import { Breadcrumbs } from '../menus/breadcrumbs.tsx';
import { menuEntries } from '../menus/menu-entries.ts';
import { TopMenu } from '../menus/top-menu.tsx';
import type { Session } from '../session/session-store.ts';
import { Brand } from '../site/brand.tsx';
import { TabBar } from '../tabs/tab-bar.tsx';
import classes from './layout.module.css';

export function HorizontalLayout({ account, tree }: Session) {
  return (
    <>
      <header className={classes.topBar}>
        <div className={classes.brand}>
          <Brand />
        </div>
        <TopMenu entries={menuEntries(tree)} />
        <HeaderTools account={account} />
      </header>
      <TabBar end={<Breadcrumbs tree={tree} />} />
    </>
  );
}
