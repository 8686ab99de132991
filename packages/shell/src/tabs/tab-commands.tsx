import { useLingui } from '@lingui/react/macro';
import { Menu } from '@mantine/core';
import {
  IconArrowBarToLeft,
  IconArrowBarToRight,
  IconArrowsHorizontal,
  IconRefresh,
  IconSquareX,
  IconX,
} from '@tabler/icons-react';
import { tabsToClose } from './tab-list.ts';
import { closeTabs, refreshTab, useTabs } from './tabs-store.ts';

/** The items of a tab's menu. */
export function TabCommands({ tabKey }: { tabKey: string | undefined }) {
  const { t } = useLingui();
  const tabs = useTabs((state) => state.tabs);
  const commands = [
    ['this', IconX, t`Close this tab`],
    ['others', IconArrowsHorizontal, t`Close other tabs`],
    ['left', IconArrowBarToLeft, t`Close tabs to the left`],
    ['right', IconArrowBarToRight, t`Close tabs to the right`],
    ['all', IconSquareX, t`Close all tabs`],
  ] as const;
  return (
    <>
      <Menu.Item
        leftSection={<IconRefresh size={16} />}
        disabled={!tabKey}
        onClick={() => refreshTab(tabKey)}
      >
        {t`Refresh`}
      </Menu.Item>
      <Menu.Divider />
      {commands.map(([command, Icon, label]) => (
        <Menu.Item
          key={command}
          leftSection={<Icon size={16} />}
          disabled={tabsToClose(tabs, command, tabKey).length === 0}
          onClick={() => closeTabs(command, tabKey)}
        >
          {label}
        </Menu.Item>
      ))}
    </>
  );
}
