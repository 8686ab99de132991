import { useLanguage } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { OverflowList } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Flyout } from './flyout.tsx';
import type { MenuEntry } from './menu-entries.ts';
import classes from './menu.module.css';
import { RouteLabel } from './route-label.tsx';
import { useMenu } from './use-menu.ts';

function Submenu({ entries, children }: { entries: MenuEntry[]; children: ReactNode }) {
  const { isActive } = useMenu();
  return (
    <Flyout entries={entries} position="bottom-start">
      <button
        type="button"
        className={classes.item}
        data-active={entries.some(isActive) || undefined}
      >
        {children}
        <IconChevronDown size={14} className={classes.chevron} aria-hidden />
      </button>
    </Flyout>
  );
}

/** The menu across the top. What does not fit moves under "More". */
export function TopMenu({ entries }: { entries: MenuEntry[] }) {
  const { t } = useLingui();
  const language = useLanguage();
  const { isActive, linkProps } = useMenu();

  const renderItem = (entry: MenuEntry) =>
    entry.children.length > 0 ? (
      <Submenu entries={entry.children}>
        <RouteLabel route={entry.route} />
      </Submenu>
    ) : (
      <a
        className={classes.item}
        data-active={isActive(entry) || undefined}
        {...linkProps(entry.route)}
      >
        <RouteLabel route={entry.route} />
      </a>
    );

  return (
    <nav className={classes.top} aria-label={t`Main menu`}>
      <OverflowList
        data={entries}
        gap={2}
        // A new language has new widths, and a new key makes the list measure again.
        getItemKey={({ route }) => language + route.fullPath}
        renderItem={(entry) => <div data-section>{renderItem(entry)}</div>}
        renderOverflow={(rest) => (
          <div>
            <Submenu entries={rest}>{t`More`}</Submenu>
          </div>
        )}
      />
    </nav>
  );
}
