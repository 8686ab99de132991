import { type ThemeName, themeNames } from '@evcs/ui/theme';
import {
  columnStyles,
  defaultTheme,
  layouts,
  tabsBarStyles,
  type Theme,
} from '../settings/theme.ts';

const isBuiltIn = (name: ThemeName) => name !== 'red';

/** The fields that have no effect, given the others. */
export const disabledFields = (
  { layout, showTabs }: Theme,
  isMobile: boolean,
): Partial<Record<keyof Theme, boolean>> => ({
  layout: isMobile,
  columnStyle: isMobile || layout !== 'column',
  openFirstMenu: isMobile || layout !== 'comprehensive',
  fixedHeader: !isMobile && layout === 'common',
  showTabsBarIcon: !showTabs,
  tabsBarStyle: !showTabs,
});

function pickOther<Value>(values: readonly Value[], current: Value): Value {
  const others = values.filter((value) => value !== current);
  return others[Math.floor(Math.random() * others.length)] ?? current;
}

/** Returns the default theme with a random look. It keeps the colour scheme and the setting panel. */
export const randomTheme = (current: Theme, isMobile: boolean): Theme => ({
  ...defaultTheme,
  colorScheme: current.colorScheme,
  showThemeSetting: current.showThemeSetting,
  themeName: pickOther(themeNames.filter(isBuiltIn), current.themeName),
  columnStyle: pickOther(columnStyles, current.columnStyle),
  tabsBarStyle: pickOther(tabsBarStyles, current.tabsBarStyle),
  showTabsBarIcon: !current.showTabsBarIcon,
  layout: isMobile ? 'vertical' : pickOther(layouts, current.layout),
});
