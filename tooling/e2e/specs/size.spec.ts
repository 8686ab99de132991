import { gzipSync } from 'node:zlib';
import { audiences } from '@evcs/domain/audiences';
import { expect, test } from '../harness/index.ts';

const budgetBytes = 200_000;

for (const audience of audiences) {
  test(`the ${audience} sign-in page loads at most 200 kB gzipped`, async ({ page, demo }) => {
    const bodies: Promise<Buffer>[] = [];
    page.on('response', (response) => {
      if (/\.(js|css)$/.test(new URL(response.url()).pathname)) bodies.push(response.body());
    });

    await page.goto(demo[audience].url);
    await expect(page.locator('input[autocomplete=current-password]')).toBeVisible();
    await page.waitForLoadState('networkidle');

    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    const total = sizes.reduce((sum, size) => sum + size, 0);
    console.log(`${audience}: ${(total / 1000).toFixed(1)} kB in ${sizes.length} files`);
    expect(total).toBeGreaterThan(0);
    expect(total).toBeLessThanOrEqual(budgetBytes);
  });
}
