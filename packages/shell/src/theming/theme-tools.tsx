import { lazy, Suspense, useState } from 'react';
import { useSettings } from '../settings/settings-store.ts';
import { useThemeDrawerOpened } from './open-theme-drawer.ts';

const ThemeDrawer = lazy(async () => ({
  default: (await import('./theme-drawer.tsx')).ThemeDrawer,
}));
const SettingPanel = lazy(async () => ({
  default: (await import('./setting-panel.tsx')).SettingPanel,
}));

/** The drawer and the setting panel, each loaded when it is first wanted. */
export function ThemeTools() {
  const showPanel = useSettings(({ theme }) => theme.showThemeSetting);
  const opened = useThemeDrawerOpened();
  const [wanted, setWanted] = useState(false);
  if (opened && !wanted) setWanted(true);
  return (
    <>
      <Suspense>{showPanel && <SettingPanel />}</Suspense>
      <Suspense>{wanted && <ThemeDrawer />}</Suspense>
    </>
  );
}
