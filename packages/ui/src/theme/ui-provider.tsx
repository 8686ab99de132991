import './mantine.css';
import '@mantine/notifications/styles.css';
import './theme.css';
import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { MantineProvider } from '@mantine/core';
import { useColorScheme } from '@mantine/hooks';
import { Notifications } from '@mantine/notifications';
import { type ReactNode, useMemo } from 'react';
import { createTheme, themeVariables } from './create-theme.ts';
import type { ThemeName } from './palettes.ts';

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
        <Notifications position="top-center" limit={3} />
        {children}
      </MantineProvider>
    </I18nProvider>
  );
}
