import type { MantineColorsTuple } from '@mantine/core';

export const themeNames = ['default', 'ocean', 'green', 'white', 'red'] as const;
export type ThemeName = (typeof themeNames)[number];

interface Palette {
  /** Shade 7 carries white text, and shade 4 reads on a dark card, both at 4.5:1 or more. */
  accent: MantineColorsTuple;
  /** The menu's background in each colour scheme. Without `light`, it is a light menu. */
  menu: { light?: string; dark: string };
}

// prettier-ignore
const accents = {
  blue: ['#eef4ff', '#dfeaff', '#c3d7fe', '#9dbdfc', '#7aa7fa', '#4f88f5', '#3571ec', '#1f5bd8', '#1a4cb8', '#183f94'],
  ocean: ['#ebf8fd', '#d7f0fa', '#b0e1f4', '#7fcdeb', '#52b9e0', '#279dcb', '#1183b1', '#076a94', '#08587b', '#0a4864'],
  green: ['#ebf9f2', '#d6f2e4', '#aee5cb', '#7dd4ad', '#4fc292', '#25a673', '#128b5d', '#08734b', '#085f3f', '#094d35'],
  red: ['#fef1f1', '#fde3e3', '#fbc9c9', '#f8a7a7', '#f58c8c', '#e85a5a', '#d63a3c', '#bc2429', '#9e1e23', '#821c20'],
} satisfies Record<string, MantineColorsTuple>;

export const palettes: Record<ThemeName, Palette> = {
  default: { accent: accents.blue, menu: { light: '#141c2e', dark: '#11151d' } },
  ocean: { accent: accents.ocean, menu: { light: '#07304a', dark: '#08202f' } },
  green: { accent: accents.green, menu: { light: '#0c2f25', dark: '#0b1f1a' } },
  white: { accent: accents.blue, menu: { dark: '#1a1f29' } },
  red: { accent: accents.red, menu: { light: '#4d1216', dark: '#2a0f12' } },
};

// prettier-ignore
export const greys = {
  gray: ['#f7f8fa', '#f1f3f6', '#e4e7ed', '#d9dde5', '#c9cfd9', '#98a1b2', '#5d6779', '#475063', '#303849', '#1b2232'],
  dark: ['#e3e7ee', '#c0c7d3', '#9ba5b6', '#6c7688', '#394151', '#2c3341', '#222834', '#1a1f29', '#0e1117', '#090b10'],
} satisfies Record<string, MantineColorsTuple>;
