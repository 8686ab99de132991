import { expect, type Page } from '@playwright/test';
import { field, menuLink, showTab, tabCommand, tabs, test, visit } from '../harness/shell.ts';

const scroller = (page: Page) => page.locator('main > div').filter({ has: field(page, 'Note') });

test('two records of one route keep their own text, scroll position and dialog', async ({
  page,
  open,
}) => {
  const note = field(page, 'Note');
  await open('/stations', 'admin');
  await page.getByRole('link', { name: 'Open 007' }).click();
  await note.fill('seven');
  await page.getByRole('button', { name: 'Edit' }).click();
  await field(page, 'Name').fill('draft');

  await showTab(page, 'Stations');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.getByRole('link', { name: 'Open 008' }).click();
  await expect(note).toHaveValue('');
  await note.fill('eight');
  await scroller(page).evaluate((element) => element.scrollTo(0, 500));
  await expect(tabs(page)).toHaveText(['Home', 'Stations', 'No. 007', 'No. 008']);

  await showTab(page, 'No. 007');
  await expect(page).toHaveURL(/#\/station\?id=007$/);
  await expect(page).toHaveTitle(/^No\. 007 - /);
  await expect(note).toHaveValue('seven');
  await expect(field(page, 'Name')).toHaveValue('draft');
  await expect(scroller(page)).toHaveJSProperty('scrollTop', 0);

  await test.step('refreshing one leaves the other alone', async () => {
    await page.getByRole('button', { name: '刷新' }).click();
    await expect(note).toHaveValue('');
    await expect(page.getByRole('dialog')).toBeHidden();
    await note.fill('seven again');
    await showTab(page, 'No. 008');
    await expect(note).toHaveValue('eight');
    await expect(scroller(page)).toHaveJSProperty('scrollTop', 500);
  });

  await test.step('so does closing one, which is fresh when reopened', async () => {
    await page.getByRole('button', { name: '关闭No. 008' }).click();
    await expect(page).toHaveURL(/id=007$/);
    await expect(note).toHaveValue('seven again');
    await visit(page, '/station?id=008', 'No. 008');
    await expect(note).toHaveValue('');
  });
});

test('two lists keep their own filters, and the hidden one fetches nothing', async ({
  page,
  server,
  open,
}) => {
  const filter = field(page, 'Filter');
  await page.clock.install();
  await open('/stations', 'admin');
  await filter.pressSequentially('西湖 a&b=007');
  await expect(page.getByText('Records of admin: 西湖 a&b=007')).toBeVisible();

  await menuLink(page, 'Orders').click();
  await expect(filter).toHaveValue('');
  await filter.fill('unpaid');
  await expect(page.getByText('Records of admin: unpaid')).toBeVisible();

  // Each list asks again every minute.
  server.calls.length = 0;
  const fetched = () => server.callsTo('GET /records').map(({ query }) => query.get('filter'));
  for (const expected of [['unpaid'], ['unpaid', 'unpaid']]) {
    const answer = page.waitForEvent('requestfinished', (call) => call.url().includes('/records'));
    await page.clock.fastForward('01:00');
    await answer;
    expect(fetched()).toEqual(expected);
  }

  await menuLink(page, 'Stations').click();
  await expect(filter).toHaveValue('西湖 a&b=007');
  await page.goBack();
  await expect(page).toHaveURL(/#\/orders\?filter=unpaid$/);
  await page.reload();
  await expect(filter).toHaveValue('unpaid');
});

test('tabs close to the left, to the right, the others or all, but never the pinned one', async ({
  page,
  open,
}) => {
  await open('/station?id=1', 'admin');
  await showTab(page, 'No. 1');
  for (const id of [2, 3, 4, 5]) await visit(page, `/station?id=${id}`, `No. ${id}`);

  await tabCommand(page, 'No. 2', '关闭左侧');
  await expect(tabs(page)).toHaveText(['Home', 'No. 2', 'No. 3', 'No. 4', 'No. 5']);
  await tabCommand(page, 'No. 4', '关闭右侧');
  await expect(page).toHaveURL(/id=4$/);
  await tabCommand(page, 'No. 3', '关闭其他');
  await expect(tabs(page)).toHaveText(['Home', 'No. 3']);
  await tabCommand(page, 'No. 3', '关闭全部');
  await expect(tabs(page)).toHaveText(['Home']);
  await expect(page).toHaveURL(/#\/home\/index$/);
});

test('only the latest pages are kept alive, and never one marked noKeepAlive', async ({
  page,
  server,
  open,
}) => {
  const note = field(page, 'Note');
  server.configure({ keepAliveMax: 2 });
  await open('/station?id=1', 'admin');
  await note.fill('first');
  await visit(page, '/scratch', 'Scratch');
  await note.fill('scratch');
  await visit(page, '/station?id=2', 'No. 2');
  await note.fill('second');
  await visit(page, '/station?id=3', 'No. 3');

  for (const [name, text] of [
    ['No. 2', 'second'],
    ['Scratch', ''],
    ['No. 1', ''],
  ] as const) {
    await showTab(page, name);
    await expect(note).toHaveValue(text);
  }
});
