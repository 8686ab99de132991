import type { CSSVariablesResolver, MantineThemeOverride } from '@mantine/core';
import { greys, palettes, type ThemeName } from './palettes.ts';
import { mix } from './mix.ts';

const fontFamily = `Inter, -apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Helvetica Neue', Arial,
  'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', 'Source Han Sans SC', sans-serif`;

export const createTheme = (name: ThemeName): MantineThemeOverride => ({
  colors: { ...greys, accent: palettes[name].accent },
  primaryColor: 'accent',
  primaryShade: 7,
  black: greys.gray[9],
  fontFamily,
  fontSizes: { xs: '0.75rem', sm: '0.875rem', md: '0.875rem', lg: '1rem', xl: '1.25rem' },
  headings: { fontFamily, fontWeight: '600' },
  radius: { sm: '0.375rem', md: '0.5rem' },
  defaultRadius: 'sm',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Button: { styles: { root: { fontWeight: 500 } } },
    SegmentedControl: {
      defaultProps: { withItemsBorders: false },
      styles: { label: { fontWeight: 500, paddingInline: 10 } },
    },
    InputWrapper: { styles: { label: { fontWeight: 500, marginBottom: 4 } } },
    Menu: { defaultProps: { shadow: 'md', radius: 'md' } },
    Popover: { defaultProps: { shadow: 'md', radius: 'md' } },
    Tooltip: { defaultProps: { events: { hover: true, focus: true, touch: true } } },
  },
});

const darkMenu = (background: string) => ({
  '--evcs-menu-bg': background,
  '--evcs-menu-text': '#d0d7e2',
  '--evcs-menu-hover-bg': 'rgb(255 255 255 / 9%)',
  '--evcs-menu-active-bg': 'var(--mantine-color-accent-7)',
  '--evcs-menu-active-text': '#fff',
});

const lightMenu = {
  '--evcs-menu-bg': '#fff',
  '--evcs-menu-text': greys.gray[8],
  '--evcs-menu-hover-bg': greys.gray[1],
  '--evcs-menu-active-bg': 'var(--mantine-color-accent-1)',
  '--evcs-menu-active-text': 'var(--mantine-color-accent-8)',
};

/** The variables that depend on the theme, and Mantine's own where they lack contrast. */
export function themeVariables(name: ThemeName): CSSVariablesResolver {
  const { menu, accent } = palettes[name];
  return () => ({
    variables: {},
    light: {
      ...(menu.light ? darkMenu(menu.light) : lightMenu),
      '--evcs-accent-line': mix('#ffffff', accent[7], 0.35),
      '--mantine-color-placeholder': '#697385',
      '--mantine-color-error': 'var(--evcs-danger)',
    },
    dark: {
      ...darkMenu(menu.dark),
      '--evcs-accent-bg': mix(greys.dark[7], accent[6], 0.16),
      '--evcs-accent-line': mix(greys.dark[7], accent[4], 0.4),
      '--mantine-color-placeholder': greys.dark[2],
      '--mantine-color-error': 'var(--evcs-danger)',
    },
  });
}
