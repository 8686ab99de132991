import { isRecord } from '@evcs/domain/json';
import { type ThemeName, themeNames } from '@evcs/ui/theme';
import { type Checks, isFlag, isOneOf, readFields } from '../config/read-fields.ts';

export const layouts = ['column', 'comprehensive', 'vertical', 'horizontal', 'common'] as const;
export const colorSchemes = ['light', 'dark', 'auto'] as const;
export const columnStyles = ['vertical', 'horizontal', 'card', 'arrow'] as const;
export const tabsBarStyles = ['card', 'smart', 'smooth'] as const;

export interface Theme {
  layout: (typeof layouts)[number];
  themeName: ThemeName;
  colorScheme: (typeof colorSchemes)[number];
  columnStyle: (typeof columnStyles)[number];
  tabsBarStyle: (typeof tabsBarStyles)[number];
  /** In the comprehensive layout, choosing a section opens its first page. */
  openFirstMenu: boolean;
  fixedHeader: boolean;
  showProgressBar: boolean;
  showTabs: boolean;
  showTabsBarIcon: boolean;
  showLanguage: boolean;
  showRefresh: boolean;
  showSearch: boolean;
  showTheme: boolean;
  showNotice: boolean;
  showFullScreen: boolean;
  showThemeSetting: boolean;
}

export const defaultTheme: Theme = {
  layout: 'horizontal',
  themeName: 'default',
  colorScheme: 'light',
  columnStyle: 'vertical',
  tabsBarStyle: 'card',
  openFirstMenu: true,
  fixedHeader: true,
  showProgressBar: true,
  showTabs: true,
  showTabsBarIcon: true,
  showLanguage: true,
  showRefresh: true,
  showSearch: true,
  showTheme: true,
  showNotice: true,
  showFullScreen: true,
  showThemeSetting: false,
};

const checks: Checks<Theme> = {
  layout: isOneOf(layouts),
  themeName: isOneOf(themeNames),
  colorScheme: isOneOf(colorSchemes),
  columnStyle: isOneOf(columnStyles),
  tabsBarStyle: isOneOf(tabsBarStyles),
  openFirstMenu: isFlag,
  fixedHeader: isFlag,
  showProgressBar: isFlag,
  showTabs: isFlag,
  showTabsBarIcon: isFlag,
  showLanguage: isFlag,
  showRefresh: isFlag,
  showSearch: isFlag,
  showTheme: isFlag,
  showNotice: isFlag,
  showFullScreen: isFlag,
  showThemeSetting: isFlag,
};

export const readTheme = (stored: unknown): Theme =>
  isRecord(stored) ? readFields(stored, defaultTheme, checks).fields : defaultTheme;
