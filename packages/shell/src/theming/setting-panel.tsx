import { useLingui } from '@lingui/react/macro';
import { Button, LoadingOverlay, Popover, Text } from '@mantine/core';
import { IconArrowsShuffle, IconEraser, IconPalette } from '@tabler/icons-react';
import { useState } from 'react';
import { randomThemeMs } from '../constants.ts';
import { ToolButton } from '../header/tool-button.tsx';
import { useIsMobile } from '../layouts/use-is-mobile.ts';
import { saveTheme, useSettings } from '../settings/settings-store.ts';
import { openThemeDrawer } from './open-theme-drawer.ts';
import { randomTheme } from './theme-rules.ts';
import classes from './theming.module.css';

function clearCache() {
  localStorage.clear();
  location.reload();
}

export function SettingPanel() {
  const { t } = useLingui();
  const isMobile = useIsMobile();
  const [shuffling, setShuffling] = useState(false);

  function shuffle() {
    setShuffling(true);
    saveTheme(randomTheme(useSettings.getState().theme, isMobile));
    setTimeout(() => setShuffling(false), randomThemeMs);
  }

  return (
    <>
      <aside className={classes.panel} aria-label={t`Quick theme panel`}>
        <ToolButton label={t`Theme settings`} icon={IconPalette} onClick={openThemeDrawer} />
        <ToolButton label={t`Random skin`} icon={IconArrowsShuffle} onClick={shuffle} />
        <Popover position="left" width={260} trapFocus returnFocus>
          <Popover.Target>
            <ToolButton label={t`Clear cache`} icon={IconEraser} />
          </Popover.Target>
          <Popover.Dropdown>
            <Text>{t`This browser forgets its theme, language and chosen columns, and the page reloads.`}</Text>
            <Button color="red.9" size="xs" mt={12} onClick={clearCache}>
              {t`Clear and reload`}
            </Button>
          </Popover.Dropdown>
        </Popover>
      </aside>
      <LoadingOverlay visible={shuffling} pos="fixed" role="status" aria-label={t`Loading…`} />
    </>
  );
}
