import { useLingui } from '@lingui/react/macro';
import { Button, Drawer } from '@mantine/core';
import { useMounted } from '@mantine/hooks';
import { themeDrawerWidthPx } from '../constants.ts';
import { saveTheme, useSettings } from '../settings/settings-store.ts';
import { defaultTheme, type Theme } from '../settings/theme.ts';
import { closeThemeDrawer, useThemeDrawerOpened } from './open-theme-drawer.ts';
import { ThemeFields } from './theme-fields.tsx';
import classes from './theming.module.css';

function finishWith(theme: Theme) {
  saveTheme(theme);
  closeThemeDrawer();
}

export function ThemeDrawer() {
  const { t } = useLingui();
  const theme = useSettings((settings) => settings.theme);
  const opened = useThemeDrawerOpened();
  // The drawer mounts closed, so that it also slides in the first time.
  const mounted = useMounted();
  return (
    <Drawer.Root
      opened={opened && mounted}
      onClose={closeThemeDrawer}
      position="right"
      size={themeDrawerWidthPx}
      classNames={{ content: classes.drawer }}
    >
      <Drawer.Overlay backgroundOpacity={0.1} />
      <Drawer.Content>
        <div className={classes.head}>
          <Drawer.Title fz="lg" fw={600}>{t`Theme settings`}</Drawer.Title>
          <Drawer.CloseButton aria-label={t`Close`} />
        </div>
        <ThemeFields />
        <div className={classes.foot}>
          <Button variant="default" px={12} onClick={() => finishWith(defaultTheme)}>
            {t`Restore default`}
          </Button>
          <Button flex={1} onClick={() => finishWith(theme)}>{t`Save`}</Button>
        </div>
      </Drawer.Content>
    </Drawer.Root>
  );
}
