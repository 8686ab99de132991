import { type Audience, audiences } from '@evcs/domain/audiences';
import type { Page, Response } from '@playwright/test';
import { fillSignIn } from '../harness/actions.ts';
import { expect, openScreen, signInByApi, test } from '../harness/index.ts';

/** JavaScript and CSS, as the server sends them to an empty cache. */
const budgetKb = { signIn: 200, listByLink: 350, throughHomeToList: 520 };

const accounts: Record<Audience, string> = {
  operations: 'admin',
  government: 'gov',
  operator: 'operator',
};

function recordCode(page: Page): Response[] {
  const files: Response[] = [];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && files.push(response));
  return files;
}

function expectWithin(budget: keyof typeof budgetKb, files: Response[]) {
  const sizes = new Map(
    files.map((file) => [file.url(), Number(file.headers()['content-length'])]),
  );
  const kb = [...sizes.values()].reduce((sum, size) => sum + size, 0) / 1000;
  console.log(`${test.info().title}: ${budget} is ${kb.toFixed(1)} kB in ${sizes.size} files`);
  expect(kb).toBeGreaterThan(0);
  expect.soft(kb, budget).toBeLessThanOrEqual(budgetKb[budget]);
}

const firstRow = (page: Page) => page.locator('[aria-busy=false] > table:visible tbody tr').first();

for (const audience of audiences) {
  test(`${audience}, from sign-in through home to a list`, async ({ page, demo }) => {
    const files = recordCode(page);
    await page.goto(demo[audience].url, { waitUntil: 'networkidle' });
    await expect(page.locator('input[autocomplete=current-password]')).toBeVisible();
    expectWithin('signIn', files);

    await fillSignIn(page, accounts[audience]);
    await expect(page.getByRole('list', { name: '充电趋势' })).toBeVisible();
    const menu = page.getByRole('navigation', { name: '主菜单' });
    await expect(menu.getByRole('button', { name: '更多' })).toHaveCount(0);
    await menu.getByRole('button', { name: '设施' }).hover();
    await page.getByRole('menuitem', { name: '充电站', exact: true }).click();
    await expect(page).toHaveURL(/stationList/);
    await expect(firstRow(page)).toBeVisible();
    expectWithin('throughHomeToList', files);
  });

  test(`${audience}, a list by its link`, async ({ page, demo }) => {
    await signInByApi(page, demo[audience], accounts[audience]);
    const files = recordCode(page);
    await openScreen(page, demo[audience], 'stations');
    await expect(firstRow(page)).toBeVisible();
    await page.waitForLoadState('networkidle');
    expectWithin('listByLink', files);
  });
}

test('code is sent gzipped and kept for a year, and what may be edited is neither', async ({
  demo,
}) => {
  for (const audience of audiences) {
    const { url } = demo[audience];
    const headersOf = async (path: string) => {
      const { headers } = await fetch(url + path, { headers: { 'accept-encoding': 'gzip' } });
      return [headers.get('content-encoding'), headers.get('cache-control')];
    };
    const html = await (await fetch(url)).text();
    for (const pattern of [/\/static\/index[^"]+\.js/, /\/static\/[^"]+\.css/]) {
      expect(await headersOf(pattern.exec(html)![0])).toEqual([
        'gzip',
        'public, max-age=31536000, immutable',
      ]);
    }
    for (const path of ['/', '/config.json'])
      expect(await headersOf(path)).toEqual([null, 'no-cache']);
  }
});
