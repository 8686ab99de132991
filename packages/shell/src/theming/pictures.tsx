import { palettes, type ThemeName } from '@evcs/ui/theme';
import type { Theme } from '../settings/theme.ts';

const menu = 'var(--mantine-color-gray-6)';
const card = 'var(--evcs-card-bg)';
const accent = 'var(--evcs-accent)';

/** Each block is a colour, then x, y, width and height. */
// prettier-ignore
const blocks: Record<Theme['layout'], [string, number, number, number, number][]> = {
  column: [[menu, 0, 0, 8, 40], [card, 8, 0, 13, 40], [card, 22, 0, 50, 8], [accent, 0, 10, 8, 6]],
  comprehensive: [[menu, 0, 0, 17, 40], [card, 17, 0, 55, 8], [accent, 21, 3, 9, 3], [menu, 33, 3, 9, 3]],
  vertical: [[menu, 0, 0, 17, 40], [card, 17, 0, 55, 8], [accent, 3, 11, 11, 4]],
  horizontal: [[menu, 0, 0, 72, 9], [accent, 14, 3, 10, 3]],
  common: [[menu, 0, 0, 72, 9], [card, 0, 9, 17, 31], [accent, 3, 13, 11, 4]],
};

export const layoutPicture = (layout: Theme['layout']) => (
  <svg viewBox="0 0 72 40" aria-hidden>
    {blocks[layout].map(([fill, x, y, width, height]) => (
      <rect key={`${x} ${y}`} {...{ fill, x, y, width, height }} />
    ))}
  </svg>
);

export const themePicture = (name: ThemeName) => (
  <svg viewBox="0 0 72 26" aria-hidden>
    <rect width={36} height={26} fill={palettes[name].menu.light ?? '#fff'} />
    <rect x={36} width={36} height={26} fill={palettes[name].accent[7]} />
  </svg>
);
