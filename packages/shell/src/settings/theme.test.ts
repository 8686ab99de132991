import { expect, test } from 'vitest';
import { defaultTheme, readTheme } from './theme.ts';

test.each([undefined, null, '{"layout":', 7, []])(
  'a stored %j gives the default theme',
  (stored) => {
    expect(readTheme(stored)).toEqual(defaultTheme);
  },
);

test('the good fields of a damaged theme survive', () => {
  const stored = {
    layout: 'spiral',
    themeName: 'ocean',
    showTabs: false,
    showSearch: 'no',
    old: 1,
  };
  expect(readTheme(stored)).toEqual({ ...defaultTheme, themeName: 'ocean', showTabs: false });
});
