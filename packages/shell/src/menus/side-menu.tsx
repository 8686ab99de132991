import { useText } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { Collapse, Tooltip } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { IconChevronDown } from '@tabler/icons-react';
import { useState } from 'react';
import { defaultOpenMenus } from '../constants.ts';
import { titleOf } from '../routing/route-tree.ts';
import { Flyout } from './flyout.tsx';
import type { MenuEntry } from './menu-entries.ts';
import classes from './menu.module.css';
import { RouteIcon, RouteLabel } from './route-label.tsx';
import { useMenu } from './use-menu.ts';

interface ItemProps {
  entry: MenuEntry;
  onNavigate?: () => void;
}

function Item({ entry, onNavigate }: ItemProps) {
  const { route, children } = entry;
  const { isActive, linkProps } = useMenu();
  const active = isActive(entry);
  const [open, setOpen] = useState(active || defaultOpenMenus.includes(route.fullPath));
  useDidUpdate(() => {
    if (active) setOpen(true);
  }, [active]);

  if (children.length === 0) {
    const { href, ...link } = linkProps(route);
    return (
      <a
        href={href}
        {...link}
        className={classes.item}
        data-active={active || undefined}
        onClick={onNavigate}
      >
        <RouteLabel route={route} fallbackIcon="point" />
      </a>
    );
  }
  return (
    <>
      <button
        type="button"
        className={classes.item}
        data-holds-active={active || undefined}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <RouteLabel route={route} fallbackIcon="folder" />
        <IconChevronDown size={14} className={classes.chevron} aria-hidden />
      </button>
      <Collapse expanded={open}>
        <div className={classes.group}>
          {children.map((child) => (
            <Item key={child.route.fullPath} entry={child} onNavigate={onNavigate} />
          ))}
        </div>
      </Collapse>
    </>
  );
}

function FoldedItem({ entry }: ItemProps) {
  const { route, children } = entry;
  const { isActive, linkProps } = useMenu();
  const title = useText()(titleOf(route));
  const item = {
    className: classes.item,
    'aria-label': title,
    'data-active': isActive(entry) || undefined,
  };
  const icon = <RouteIcon meta={route.meta.icon ? route.meta : { icon: 'folder' }} size={20} />;
  return children.length > 0 ? (
    <Flyout entries={children} position="right-start">
      <button type="button" {...item}>
        {icon}
      </button>
    </Flyout>
  ) : (
    <Tooltip label={title} position="right" offset={12}>
      <a {...item} {...linkProps(route)}>
        {icon}
      </a>
    </Tooltip>
  );
}

interface SideMenuProps {
  entries: MenuEntry[];
  folded?: boolean;
  onNavigate?: () => void;
}

export function SideMenu({ entries, folded = false, onNavigate }: SideMenuProps) {
  const { t } = useLingui();
  const Entry = folded ? FoldedItem : Item;
  return (
    <nav className={classes.side} aria-label={t`Main menu`}>
      {entries.map((entry) => (
        <Entry key={entry.route.fullPath} entry={entry} onNavigate={onNavigate} />
      ))}
    </nav>
  );
}
