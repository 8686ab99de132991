import { useLingui } from '@lingui/react/macro';
import { Group } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { Account } from '../session/session-store.ts';
import { useSettings } from '../settings/settings-store.ts';
import { refreshTab, useTabs } from '../tabs/tabs-store.ts';
import { AvatarMenu } from './avatar-menu.tsx';
import { LanguageMenu } from './language-menu.tsx';
import { ToolButton } from './tool-button.tsx';

/** The right end of every layout's header. */
export function HeaderTools({ account }: { account: Account }) {
  const { t } = useLingui();
  const theme = useSettings((settings) => settings.theme);
  const activeKey = useTabs((state) => state.activeKey);
  return (
    <Group gap={2} wrap="nowrap" ml="auto" flex="none">
      {theme.showLanguage && <LanguageMenu />}
      {theme.showRefresh && (
        <ToolButton
          label={t`Refresh`}
          icon={IconRefresh}
          disabled={!activeKey}
          onClick={() => refreshTab(activeKey)}
        />
      )}
      <AvatarMenu account={account} />
    </Group>
  );
}
