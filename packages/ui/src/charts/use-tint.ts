import { rgba, useMantineTheme } from '@mantine/core';

/** Gives a function for a tile's background: the chart's colour, from 0 for none of it to 1. */
export function useTint() {
  const { colors, primaryColor } = useMantineTheme();
  return (strength: number) => rgba(colors[primaryColor]?.[5] ?? '', strength);
}
