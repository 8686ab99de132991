import { themeNames } from '@evcs/ui/theme';
import * as z from 'zod/mini';

export const layouts = ['column', 'comprehensive', 'vertical', 'horizontal', 'common'] as const;
export const colorSchemes = ['light', 'dark', 'auto'] as const;
export const columnStyles = ['vertical', 'horizontal', 'card', 'arrow'] as const;
export const tabsBarStyles = ['card', 'smart', 'smooth'] as const;

const flag = (fallback: boolean) => z.catch(z.boolean(), fallback);

/** A stored field that is missing or wrong falls back to its default, and the others are kept. */
const themeSchema = z.object({
  layout: z.catch(z.enum(layouts), 'horizontal'),
  themeName: z.catch(z.enum(themeNames), 'default'),
  colorScheme: z.catch(z.enum(colorSchemes), 'light'),
  columnStyle: z.catch(z.enum(columnStyles), 'vertical'),
  tabsBarStyle: z.catch(z.enum(tabsBarStyles), 'card'),
  /** In the comprehensive layout, choosing a section opens its first page. */
  openFirstMenu: flag(true),
  fixedHeader: flag(true),
  showProgressBar: flag(true),
  showTabs: flag(true),
  showTabsBarIcon: flag(true),
  showLanguage: flag(true),
  showRefresh: flag(true),
  showSearch: flag(true),
  showTheme: flag(true),
  showNotice: flag(true),
  showFullScreen: flag(true),
  showThemeSetting: flag(false),
});

export type Theme = z.output<typeof themeSchema>;
export const defaultTheme = themeSchema.parse({});
export const readTheme = (stored: unknown): Theme =>
  themeSchema.safeParse(stored).data ?? defaultTheme;
