import { expect, test } from 'vitest';
import { defaultTheme, type Theme } from '../settings/theme.ts';
import { disabledFields, randomTheme } from './theme-rules.ts';

test.each<[Partial<Theme>, boolean, string[]]>([
  [{}, false, ['columnStyle', 'openFirstMenu']],
  [{ layout: 'column' }, false, ['openFirstMenu']],
  [{ layout: 'comprehensive' }, false, ['columnStyle']],
  [{ layout: 'common' }, false, ['columnStyle', 'openFirstMenu', 'fixedHeader']],
  [
    { layout: 'column', showTabs: false },
    false,
    ['openFirstMenu', 'showTabsBarIcon', 'tabsBarStyle'],
  ],
  [{ layout: 'column' }, true, ['layout', 'columnStyle', 'openFirstMenu']],
])('%o, on a phone %s, disables %j', (theme, isMobile, expected) => {
  const fields = Object.entries(disabledFields({ ...defaultTheme, ...theme }, isMobile));
  expect(fields.filter(([, disabled]) => disabled).map(([name]) => name)).toEqual(expected);
});

test('a random skin resets the rest, always differs, and is never red', () => {
  let theme: Theme = { ...defaultTheme, themeName: 'red', showTabs: false, colorScheme: 'dark' };
  for (let round = 0; round < 100; round++) {
    const next = randomTheme(theme, false);
    for (const key of ['themeName', 'columnStyle', 'tabsBarStyle', 'showTabsBarIcon'] as const) {
      expect(next[key]).not.toBe(theme[key]);
    }
    expect(next.themeName).not.toBe('red');
    expect(next).toMatchObject({ showTabs: true, colorScheme: 'dark' });
    theme = next;
  }
  expect(randomTheme(theme, true).layout).toBe('vertical');
});
