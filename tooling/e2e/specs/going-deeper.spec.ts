import { addDays, dayOf } from '@evcs/domain/time';
import type { Locator, Page } from '@playwright/test';
import { expect, signInByApi, test, total } from '../harness/index.ts';

const figure = (page: Page, label: string) => page.getByRole('group', { name: label, exact: true });

/** A large figure is shortened on screen, and has its exact value as its title. */
async function exact(group: Locator): Promise<string> {
  await expect(group).not.toHaveAttribute('aria-busy', 'true');
  const value = group.locator('> div').nth(1);
  const text = (await value.getAttribute('title')) ?? (await value.innerText());
  return /[\d,.]+/.exec(text)?.[0] ?? text;
}

const firstOf = (page: Page, list: string) =>
  page.getByRole('list', { name: list }).getByRole('listitem').first();

test('each link opens a page whose total is the figure that was clicked', async ({
  page,
  demo,
}) => {
  await signInByApi(page, demo.government, 'gov');
  const open = async (path: string) => {
    await page.goto('about:blank');
    await page.goto(`${demo.government.url}/#${path}`);
  };
  const [day = '', yesterday = ''] = [-2, -1].map((back) => addDays(dayOf(new Date()), back));
  // The demo's history is still growing, so the home page's links are judged by what they carry.
  await open('/home/index');
  for (const link of [firstOf(page, '地市排名'), figure(page, '充电量'), figure(page, '可用率')])
    await expect(link.getByRole('link')).toHaveAttribute(
      'href',
      new RegExp(`from=${addDays(yesterday, -29)}&to=${yesterday}`),
    );
  const county = page.getByRole('definition').getByRole('link', { name: /^西湖区/ });
  const piles = await county.locator('b').innerText();
  await county.click();
  await expect(page).toHaveURL(new RegExp(`inServiceAt=${yesterday}`));
  await expect(total(page, '充电桩')).toContainText(piles);

  const range = `from=${day}&to=${day}`;
  await open(`/stats/city/daily?${range}`);
  for (const list of ['地市排名', '区县排名']) {
    const item = firstOf(page, list);
    const energy = await item.locator('span[title]').getAttribute('title');
    await item.getByRole('link').click();
    await expect.poll(() => exact(figure(page, '充电量'))).toBe(energy);
  }
  const orders = page.getByRole('region', { name: '排名' }).locator('tbody a[href*=order]').first();
  const count = await orders.innerText();
  await orders.click();
  await expect(total(page, '订单数')).toContainText(count);

  await open(`/stats/prices?${range}`);
  const dearest = page
    .getByRole('region', { name: '价格对比' })
    .locator('tbody tr:not([aria-hidden])')
    .first();
  const price = await dearest.getByRole('cell').nth(1).innerText();
  await dearest.getByRole('link').first().click();
  await expect.poll(() => exact(figure(page, '综合单价'))).toBe(price.trim());

  await open(`/stats/load?from=${addDays(day, -1)}&to=${day}`);
  const tile = page.getByRole('link', { name: new RegExp(`^${day} `) });
  const drawn = /([\d,.]+) kWh/.exec(String(await tile.getAttribute('title')))?.[1];
  await tile.click();
  await expect.poll(() => exact(figure(page, '区间用电量'))).toBe(drawn);

  await open(`/stats/availability?${range}`);
  await page.getByRole('tab', { name: '分充电站' }).click();
  const worst = page
    .getByRole('region', { name: '分充电站' })
    .locator('tbody tr:not([aria-hidden])')
    .first();
  const availability = await worst.getByRole('cell').nth(1).innerText();
  await worst.getByRole('link').click();
  await expect.poll(async () => `${await exact(figure(page, '可用率'))}%`).toBe(availability);
});
