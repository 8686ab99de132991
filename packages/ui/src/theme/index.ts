export { palettes, type ThemeName, themeNames } from './palettes.ts';
export { type ColorScheme, UiProvider } from './ui-provider.tsx';
export { mix } from './mix.ts';
