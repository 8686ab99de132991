import { SectionTabs } from '../menus/section-tabs.tsx';
import { useSections } from '../menus/use-sections.ts';
import type { Session } from '../session/session-store.ts';
import { useSettings } from '../settings/settings-store.ts';
import { TabBar } from '../tabs/tab-bar.tsx';
import { NavBar } from './nav-bar.tsx';
import { SideBar } from './side-bar.tsx';

/** The sections across the top, and the chosen one's menu at the side. */
export function ComprehensiveLayout({ account, tree }: Session) {
  const { collapse, theme } = useSettings();
  const sections = useSections(tree, { openFirst: theme.openFirstMenu });
  return (
    <>
      <SideBar entries={sections.menu} folded={collapse} />
      <NavBar account={account}>
        <SectionTabs {...sections} />
      </NavBar>
      <TabBar />
    </>
  );
}
