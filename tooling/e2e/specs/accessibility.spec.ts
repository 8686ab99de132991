import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, openScreen, signInByApi, test } from '../harness/index.ts';

async function violations(page: Page) {
  const results = await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa']).analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

// A colour caught halfway through a transition would fail on contrast.
test.use({ reducedMotion: 'reduce' });

test('the sign-in page passes axe', async ({ page, demo }) => {
  await page.goto(demo.operations.url);
  await expect(page.getByLabel('用户名')).toBeVisible();
  expect(await violations(page)).toEqual([]);
});

for (const screen of ['stations', 'orders', 'cityStats'] as const) {
  test(`the ${screen} screen passes axe, with real data`, async ({ page, demo }) => {
    await signInByApi(page, demo.operations, 'admin');
    await openScreen(page, demo.operations, screen);
    await expect(page.getByRole('cell').first()).toBeVisible();
    expect(await violations(page)).toEqual([]);
  });
}
