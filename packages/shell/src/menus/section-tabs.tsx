import { useLanguage } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { Box, Menu, OverflowList } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { MenuEntry } from './menu-entries.ts';
import classes from './menu.module.css';
import { RouteLabel } from './route-label.tsx';
import type { useSections } from './use-sections.ts';

/** The sections as tabs in a header. What does not fit moves under "More". */
export function SectionTabs({ sections, current, controlProps }: ReturnType<typeof useSections>) {
  const { t } = useLingui();
  const language = useLanguage();

  const renderOverflow = (rest: MenuEntry[]) => (
    <div>
      <Menu position="bottom-start">
        <Menu.Target>
          <button
            type="button"
            className={classes.item}
            data-active={rest.some(({ route }) => route === current?.route) || undefined}
          >
            {t`More`}
            <IconChevronDown size={14} className={classes.chevron} aria-hidden />
          </button>
        </Menu.Target>
        <Menu.Dropdown className={classes.dropdown}>
          {rest.map((section) => (
            <Menu.Item
              key={section.route.fullPath}
              className={classes.dropdownItem}
              {...controlProps(section)}
            >
              <RouteLabel route={section.route} />
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
    </div>
  );

  return (
    <nav className={`${classes.top} ${classes.onCard}`} aria-label={t`Sections`}>
      <OverflowList
        data={sections}
        gap={2}
        getItemKey={({ route }) => language + route.fullPath}
        renderItem={(section) => (
          <div>
            <Box className={classes.item} {...controlProps(section)}>
              <RouteLabel route={section.route} />
            </Box>
          </div>
        )}
        renderOverflow={renderOverflow}
      />
    </nav>
  );
}
