import { useText } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { Box } from '@mantine/core';
import { Breadcrumbs } from '../menus/breadcrumbs.tsx';
import menuClasses from '../menus/menu.module.css';
import { RouteLabel } from '../menus/route-label.tsx';
import { SideMenu } from '../menus/side-menu.tsx';
import { useSections } from '../menus/use-sections.ts';
import { titleOf } from '../routing/route-tree.ts';
import type { Session } from '../session/session-store.ts';
import { setCollapse, useSettings } from '../settings/settings-store.ts';
import { Brand } from '../site/brand.tsx';
import { useConsoleTitle } from '../site/use-site.ts';
import { TabBar } from '../tabs/tab-bar.tsx';
import classes from './column-layout.module.css';
import layout from './layout.module.css';
import { NavBar } from './nav-bar.tsx';

/** A rail of sections, and beside it the chosen one's menu. */
export function ColumnLayout({ account, tree }: Session) {
  const { t } = useLingui();
  const text = useText();
  const consoleTitle = useConsoleTitle();
  const { collapse, theme } = useSettings();
  const { sections, current, menu, controlProps } = useSections(tree, {
    openFirst: true,
    onChoose: () => setCollapse(false),
  });
  return (
    <>
      <nav className={classes.columns} data-side aria-label={t`Sections`}>
        <div className={classes.rail} data-style={theme.columnStyle}>
          <div className={layout.brand}>
            <Brand logoOnly />
          </div>
          <div className={classes.sections}>
            {sections.map((section) => (
              <Box
                key={section.route.fullPath}
                className={classes.section}
                {...controlProps(section)}
              >
                <RouteLabel route={section.route} fallbackIcon="folder" />
              </Box>
            ))}
          </div>
        </div>
        {!collapse && (
          <div className={`${classes.panel} ${menuClasses.onCard}`}>
            <div className={classes.title}>{consoleTitle}</div>
            {current && <div className={classes.caption}>{text(titleOf(current.route))}</div>}
            <SideMenu entries={menu} />
          </div>
        )}
      </nav>
      <NavBar account={account}>
        <Breadcrumbs tree={tree} />
      </NavBar>
      <TabBar />
    </>
  );
}
