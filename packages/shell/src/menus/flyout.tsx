import { Menu, type MenuProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { submenuScroll } from '../constants.ts';
import type { MenuEntry } from './menu-entries.ts';
import classes from './menu.module.css';
import { RouteLabel } from './route-label.tsx';
import { useMenu } from './use-menu.ts';

const dropdownProps = (entries: MenuEntry[]) => ({
  className: classes.dropdown,
  style:
    entries.length > submenuScroll.aboveChildren
      ? ({ maxHeight: submenuScroll.height, overflowY: 'auto' } as const)
      : undefined,
});

function FlyoutItems({ entries }: { entries: MenuEntry[] }) {
  const { isActive, linkProps } = useMenu();
  return entries.map((entry) => {
    const { route, children } = entry;
    const item = {
      className: classes.dropdownItem,
      mod: { active: isActive(entry) },
      children: <RouteLabel route={route} />,
    };
    if (children.length === 0) {
      return <Menu.Item key={route.fullPath} component="a" {...linkProps(route)} {...item} />;
    }
    return (
      <Menu.Sub
        key={route.fullPath}
        offset={{ mainAxis: 10, crossAxis: -7 }}
        floatingStrategy="fixed"
      >
        <Menu.Sub.Target>
          <Menu.Sub.Item {...item} />
        </Menu.Sub.Target>
        <Menu.Sub.Dropdown {...dropdownProps(children)}>
          <FlyoutItems entries={children} />
        </Menu.Sub.Dropdown>
      </Menu.Sub>
    );
  });
}

interface FlyoutProps {
  entries: MenuEntry[];
  position: MenuProps['position'];
  /** The button that opens the submenu. */
  children: ReactElement;
}

/** A submenu that floats: under the top bar, or beside the folded side bar. */
export function Flyout({ entries, position, children }: FlyoutProps) {
  return (
    <Menu trigger="click-hover" position={position} offset={12} openDelay={60} closeDelay={160}>
      <Menu.Target>{children}</Menu.Target>
      <Menu.Dropdown {...dropdownProps(entries)}>
        <FlyoutItems entries={entries} />
      </Menu.Dropdown>
    </Menu>
  );
}
