import { toast } from '@evcs/ui/toast';
import { useLingui } from '@lingui/react/macro';
import { useFullscreenDocument } from '@mantine/hooks';
import { IconMaximize, IconMinimize, IconPalette, IconRefresh } from '@tabler/icons-react';
import type { Account } from '../session/session-store.ts';
import { useSettings } from '../settings/settings-store.ts';
import { refreshTab, useTabs } from '../tabs/tabs-store.ts';
import { openThemeDrawer } from '../theming/open-theme-drawer.ts';
import { AvatarMenu } from './avatar-menu.tsx';
import { ErrorLogTool } from './error-log/error-log-tool.tsx';
import { LanguageMenu } from './language-menu.tsx';
import { NoticeTool } from './notices/notice-tool.tsx';
import { SearchTool } from './search/search-tool.tsx';
import classes from './tool-button.module.css';
import { ToolButton } from './tool-button.tsx';

function FullScreenTool() {
  const { t } = useLingui();
  const { fullscreen, toggle } = useFullscreenDocument();
  const refuse = () => toast('danger', t`Failed to enable fullscreen`);
  return (
    <ToolButton
      label={fullscreen ? t`Leave full screen` : t`Full screen`}
      icon={fullscreen ? IconMinimize : IconMaximize}
      onClick={() => (document.fullscreenEnabled ? void toggle().catch(refuse) : refuse())}
    />
  );
}

/** The right end of every layout's header. */
export function HeaderTools({ account }: { account: Account }) {
  const { t } = useLingui();
  const theme = useSettings((settings) => settings.theme);
  const activeKey = useTabs((state) => state.activeKey);
  return (
    <div className={classes.tools}>
      <ErrorLogTool />
      {theme.showSearch && <SearchTool />}
      {theme.showNotice && <NoticeTool />}
      {theme.showFullScreen && <FullScreenTool />}
      {theme.showLanguage && <LanguageMenu />}
      {theme.showTheme && (
        <ToolButton label={t`Theme`} icon={IconPalette} onClick={openThemeDrawer} />
      )}
      {theme.showRefresh && (
        <ToolButton
          label={t`Refresh`}
          icon={IconRefresh}
          disabled={!activeKey}
          onClick={() => refreshTab(activeKey)}
        />
      )}
      <AvatarMenu account={account} />
    </div>
  );
}
