import { useText } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { CloseButton, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { ToolButton } from '../header/tool-button.tsx';
import { RouteIcon } from '../menus/route-label.tsx';
import { titleOf } from '../routing/route-tree.ts';
import { useSettings } from '../settings/settings-store.ts';
import classes from './tab-bar.module.css';
import { TabCommands } from './tab-commands.tsx';
import { hrefOfTab, type Tab } from './tab-list.ts';
import { closeTabs, useTabs } from './tabs-store.ts';

const middleButton = 1;

function TabHandle({ tab, active, showIcon }: { tab: Tab; active: boolean; showIcon: boolean }) {
  const { t } = useLingui();
  const text = useText();
  const { meta } = tab.route;
  const title = tab.title || text(titleOf(tab.route));
  const handle = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (active) handle.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [active, title]);

  const closeOnMiddleClick = (event: MouseEvent) => {
    if (event.button !== middleButton) return;
    event.preventDefault();
    closeTabs('this', tab.key);
  };

  return (
    <li ref={handle} className={classes.tab} data-active={active || undefined}>
      <Menu position="bottom-start">
        <Menu.ContextMenu>
          <a
            href={`#${hrefOfTab(tab)}`}
            title={title}
            aria-current={active ? 'page' : undefined}
            onAuxClick={closeOnMiddleClick}
          >
            {showIcon && <RouteIcon meta={meta.icon ? meta : { icon: 'file-text' }} size={15} />}
            <span className={classes.title}>{title}</span>
          </a>
        </Menu.ContextMenu>
        <Menu.Dropdown>
          <TabCommands tabKey={tab.key} />
        </Menu.Dropdown>
      </Menu>
      {!meta.noClosable && (
        <CloseButton
          size="xs"
          c="inherit"
          className={classes.close}
          aria-label={t`Close ${title}`}
          onClick={() => closeTabs('this', tab.key)}
        />
      )}
    </li>
  );
}

/** The `start` and `end` content is still shown when the tabs are switched off. */
export function TabBar({ start, end }: { start?: ReactNode; end?: ReactNode }) {
  const { t } = useLingui();
  const { tabs, activeKey } = useTabs();
  const { showTabs, showTabsBarIcon, tabsBarStyle } = useSettings((settings) => settings.theme);
  if (!showTabs) {
    return end ? (
      <div className={classes.bar}>
        {start}
        {end}
      </div>
    ) : null;
  }

  return (
    <div className={classes.bar} data-style={tabsBarStyle}>
      {start}
      <nav
        className={classes.scroller}
        aria-label={t`Open pages`}
        onWheel={(event) => event.currentTarget.scrollBy(event.deltaY, 0)}
      >
        <ul className={classes.tabs}>
          {tabs.map((tab) => (
            <TabHandle
              key={tab.key}
              tab={tab}
              active={tab.key === activeKey}
              showIcon={showTabsBarIcon}
            />
          ))}
        </ul>
      </nav>
      {end}
      <Menu position="bottom-end">
        <Menu.Target>
          <ToolButton label={t`Tab actions`} icon={IconChevronDown} />
        </Menu.Target>
        <Menu.Dropdown>
          <TabCommands tabKey={activeKey} />
        </Menu.Dropdown>
      </Menu>
    </div>
  );
}
