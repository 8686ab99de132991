import { Breadcrumbs } from '../menus/breadcrumbs.tsx';
import { menuEntries } from '../menus/menu-entries.ts';
import type { Session } from '../session/session-store.ts';
import { useSettings } from '../settings/settings-store.ts';
import { TabBar } from '../tabs/tab-bar.tsx';
import { NavBar } from './nav-bar.tsx';
import { SideBar } from './side-bar.tsx';

export function VerticalLayout({ account, tree }: Session) {
  const folded = useSettings((settings) => settings.collapse);
  return (
    <>
      <SideBar entries={menuEntries(tree)} folded={folded} />
      <NavBar account={account}>
        <Breadcrumbs tree={tree} />
      </NavBar>
      <TabBar />
    </>
  );
}
