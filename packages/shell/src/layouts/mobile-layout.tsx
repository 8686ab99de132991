import { useLingui } from '@lingui/react/macro';
import { Drawer } from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { IconMenu2 } from '@tabler/icons-react';
import { HeaderTools } from '../header/header-tools.tsx';
import { ToolButton } from '../header/tool-button.tsx';
import { menuEntries } from '../menus/menu-entries.ts';
import type { Session } from '../session/session-store.ts';
import { Brand } from '../site/brand.tsx';
import { TabBar } from '../tabs/tab-bar.tsx';
import classes from './layout.module.css';
import { SideBar } from './side-bar.tsx';

/** The vertical layout of a narrow window: its side bar opens over the page. */
export function MobileLayout({ account, tree }: Session) {
  const { t } = useLingui();
  const [opened, { open, close }] = useDisclosure();
  // On a phone, the header tools leave no room for the title.
  const isPhone = useMediaQuery('(width < 520px)', false, { getInitialValueInEffect: false });
  return (
    <>
      <Drawer.Root opened={opened} onClose={close} size="auto" padding={0}>
        <Drawer.Overlay backgroundOpacity={0.45} />
        <Drawer.Content aria-label={t`Main menu`}>
          <SideBar entries={menuEntries(tree)} onNavigate={close} />
        </Drawer.Content>
      </Drawer.Root>
      <header className={classes.header}>
        <ToolButton label={t`Unfold the menu`} icon={IconMenu2} onClick={open} />
        <Brand logoOnly={isPhone} />
        <HeaderTools account={account} />
      </header>
      <TabBar />
    </>
  );
}
