import '@mantine/core/styles/Switch.css';
import { themeNames } from '@evcs/ui/theme';
import { useLingui } from '@lingui/react/macro';
import { Switch, Text } from '@mantine/core';
import { useIsMobile } from '../layouts/use-is-mobile.ts';
import { previewTheme, useSettings } from '../settings/settings-store.ts';
import {
  colorSchemes,
  columnStyles,
  layouts,
  tabsBarStyles,
  type Theme,
} from '../settings/theme.ts';
import { Choice } from './choice.tsx';
import { layoutPicture, themePicture } from './pictures.tsx';
import { disabledFields } from './theme-rules.ts';
import classes from './theming.module.css';

type Flag = { [Key in keyof Theme]: Theme[Key] extends boolean ? Key : never }[keyof Theme];

export function ThemeFields() {
  const { t } = useLingui();
  const theme = useSettings((settings) => settings.theme);
  const disabled = disabledFields(theme, useIsMobile());

  const bind = <Key extends keyof Theme>(key: Key) => ({
    value: theme[key],
    disabled: disabled[key],
    onChange: (value: Theme[Key]) => previewTheme({ [key]: value }),
  });
  const flag = (key: Flag, label: string) => (
    <Switch
      label={label}
      labelPosition="left"
      withThumbIndicator={false}
      classNames={{ body: classes.flag }}
      checked={theme[key]}
      disabled={disabled[key]}
      onChange={({ currentTarget }) => previewTheme({ [key]: currentTarget.checked })}
    />
  );

  return (
    <div className={classes.fields}>
      <Text c="dimmed" fz="xs">{t`Changes show at once. Save keeps them in this browser.`}</Text>
      <Choice
        {...bind('themeName')}
        label={t`Theme`}
        values={themeNames}
        names={{
          default: t`Default`,
          ocean: t`Ocean`,
          green: t`Green`,
          white: t`White`,
          red: t`Red (not built in)`,
        }}
        picture={themePicture}
      />
      <Choice
        {...bind('colorScheme')}
        label={t`Colour scheme`}
        values={colorSchemes}
        names={{ light: t`Light`, dark: t`Dark`, auto: t`As the system` }}
      />
      <hr />
      <Choice
        {...bind('layout')}
        label={t`Layout`}
        values={layouts}
        names={{
          column: t`Column`,
          comprehensive: t`Combined`,
          vertical: t`Vertical`,
          horizontal: t`Horizontal`,
          common: t`Common`,
        }}
        picture={layoutPicture}
      />
      <Choice
        {...bind('columnStyle')}
        label={t`Column style`}
        values={columnStyles}
        names={{ vertical: t`Vertical`, horizontal: t`Horizontal`, card: t`Card`, arrow: t`Arrow` }}
      />
      {flag('openFirstMenu', t`Open a section’s first page`)}
      {flag('fixedHeader', t`Fixed header`)}
      <hr />
      {flag('showTabs', t`Tabs`)}
      {flag('showTabsBarIcon', t`Tab icons`)}
      <Choice
        {...bind('tabsBarStyle')}
        label={t`Tab style`}
        values={tabsBarStyles}
        names={{ card: t`Card`, smart: t`Smart`, smooth: t`Smooth` }}
      />
      <hr />
      {flag('showSearch', t`Search button`)}
      {flag('showNotice', t`Notices button`)}
      {flag('showFullScreen', t`Full-screen button`)}
      {flag('showLanguage', t`Language button`)}
      {flag('showRefresh', t`Refresh button`)}
      {flag('showProgressBar', t`Progress bar`)}
      {flag('showThemeSetting', t`Quick theme panel`)}
    </div>
  );
}
