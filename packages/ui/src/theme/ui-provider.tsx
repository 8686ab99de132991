import './mantine.css';
import './theme.css';
import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { MantineProvider } from '@mantine/core';
import { useColorScheme } from '@mantine/hooks';
import { useNotifications } from '@mantine/notifications';
import { lazy, type ReactNode, Suspense, useMemo, useState } from 'react';
import { createTheme, themeVariables } from './create-theme.ts';
import type { ThemeName } from './palettes.ts';

const Toasts = lazy(async () => ({ default: (await import('./toasts.tsx')).Toasts }));

/** The sign-in page seldom has a toast, so their code comes with the signed-in shell. */
function ToastsOnceNeeded() {
  const hasToast = useNotifications().notifications.length > 0;
  const [wasNeeded, setNeeded] = useState(false);
  if (hasToast && !wasNeeded) setNeeded(true);
  return <Suspense>{wasNeeded && <Toasts />}</Suspense>;
}

/** `auto` follows the system. */
export type ColorScheme = 'light' | 'dark' | 'auto';

interface UiProviderProps {
  themeName?: ThemeName;
  colorScheme?: ColorScheme;
  children: ReactNode;
}

/** Renders nothing until `activateLanguage` has been called. */
export function UiProvider({
  themeName = 'default',
  colorScheme = 'light',
  children,
}: UiProviderProps) {
  const systemScheme = useColorScheme(undefined, { getInitialValueInEffect: false });
  const theme = useMemo(() => createTheme(themeName), [themeName]);
  return (
    <I18nProvider i18n={i18n}>
      <MantineProvider
        theme={theme}
        // The provider writes the default variables too, so their style sheet is not needed.
        deduplicateCssVariables={false}
        cssVariablesResolver={themeVariables(themeName)}
        forceColorScheme={colorScheme === 'auto' ? systemScheme : colorScheme}
      >
        <ToastsOnceNeeded />
        {children}
      </MantineProvider>
    </I18nProvider>
  );
}
