import type { Audience } from '@evcs/domain/audiences';
import type { Locator, Page } from '@playwright/test';
import type { Console } from './installation.ts';

/** Where each console keeps a screen. */
const paths = {
  stations: {
    operations: '/operation/baseInfo/stationList',
    government: '/baseInfo/stationList',
    operator: '/operator/baseInfo/stationList',
  },
  orders: {
    operations: '/operation/order/allorder',
    government: '/order/list',
    operator: '/operator/order/list',
  },
  cityStats: { operations: '/operation/stats/city/month/list', government: '/stats/city/month' },
  auditFindingList: {
    government: '/supervision/findings',
    operator: '/operator/supervision/findings',
  },
} satisfies Record<string, Partial<Record<Audience, string>>>;

/** Opens a screen by its address, as from a bookmark. */
export async function openScreen(
  page: Page,
  { audience, url }: Console,
  screen: keyof typeof paths,
  query: Record<string, string> = {},
): Promise<void> {
  const known: Partial<Record<Audience, string>> = paths[screen];
  if (!known[audience]) throw new Error(`The ${audience} console has no ${screen} screen.`);
  await page.goto('about:blank');
  await page.goto(`${url}/#${known[audience]}?${new URLSearchParams(query).toString()}`);
}

/** The value of one of the totals above a list. */
export function total(page: Page, label: string): Locator {
  const term = page.getByRole('term').filter({ hasText: new RegExp(`^${label}$`) });
  return term.locator('+ dd');
}

/** The texts in one column of the table on screen, once its rows have arrived. */
export async function columnTexts(page: Page, heading: string): Promise<string[]> {
  const table = page.locator('[aria-busy=false] > table:visible');
  // It is read in one step, because a list that reloads by itself may be busy again at any moment.
  return table.evaluate((element, wanted) => {
    const textsOf = (cells: string) =>
      [...element.querySelectorAll(cells)].map((cell) => cell.textContent);
    const headings = textsOf('thead th');
    const index = headings.findIndex((text) => text.startsWith(wanted));
    if (index < 0) throw new Error(`No column ${wanted} among ${headings.join(', ')}.`);
    return textsOf(`tbody td:nth-child(${index + 1})`);
  }, heading);
}
