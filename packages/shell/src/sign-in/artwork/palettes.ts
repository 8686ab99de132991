import type { Audience } from '@evcs/domain/audiences';

/** The artwork's colours in each console, as the variables that its container sets. */
export const palettes: Record<Audience, Record<string, string>> = {
  operations: {
    '--art-night': '#0b1530',
    '--art-haze': '#17357a',
    '--art-ground': '#24458f',
    '--art-accent': '#3b7bff',
    '--art-glow': '#5eead4',
  },
  government: {
    '--art-night': '#071c2e',
    '--art-haze': '#0e4468',
    '--art-ground': '#1a5580',
    '--art-accent': '#2b9be0',
    '--art-glow': '#ffd27a',
  },
  operator: {
    '--art-night': '#06201f',
    '--art-haze': '#0c4c48',
    '--art-ground': '#17625d',
    '--art-accent': '#14b39a',
    '--art-glow': '#c6f77d',
  },
};
