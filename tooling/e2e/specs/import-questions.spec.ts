import { expect, signInByApi, test } from '../harness/index.ts';

const ordersOf = (day: number) =>
  [
    '订单号,开始时间,结束时间,充电量(度),本单进账,订单状态,备注',
    `A${day}01,2025/3/${day} 8:00:00,2025/3/${day} 9:00:00,20,24,账已平,`,
    `A${day}02,2025/3/${day} 10:00:00,2025/3/${day} 11:00:00,30.5,36.6,账已平,月卡`,
    `A${day}03,2025/3/${day} 12:00:00,2025/3/${day} 12:30:00,10,12,司机跑单,`,
    '合计,,,60.5,72.6,,',
  ].join('\n');

test('an unheard-of column and word are asked about once, until the answer is forgotten', async ({
  page,
  installation,
}) => {
  await installation.evcs('operator', 'add', 'MA0000001', '--name', '示例运营商');
  const { operations } = await installation.serve();
  await signInByApi(page, operations, 'admin');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const figure = (name: string) => page.getByRole('group', { name, exact: true });
  const meaning = (word: string, name: string) =>
    page.getByRole('radiogroup', { name: `“${word}”的含义` }).getByRole('radio', { name });
  const check = button('检查全部数据');
  const amountColumn = page.getByRole('radio', { name: '本单进账' });
  async function sendOrdersOf(day: number) {
    await expect(page.getByRole('combobox', { name: '运营商' })).toHaveValue('示例运营商');
    await page.locator('input[type=file]').setInputFiles({
      name: `3月${day}日订单.csv`,
      mimeType: 'text/csv',
      buffer: Buffer.from(ordersOf(day)),
    });
  }

  await page.goto(`${operations.url}/#/operation/import`);
  await sendOrdersOf(4);

  await test.step('the first rows ask about the column, and the check about the words', async () => {
    await expect(amountColumn).toContainText('36.6');
    await expect(check).toBeDisabled();
    await amountColumn.click();
    await check.click();
    await meaning('账已平', '已完成').check();
    await expect(amountColumn).toBeChecked();
    await expect(check).toBeDisabled();
    await meaning('司机跑单', '跳过').check();
    await check.click();
  });

  await test.step('the check shows what will be stored, and the import stores it', async () => {
    await expect(figure('总金额')).toContainText('¥60.60');
    await expect(figure('每度电均价')).toContainText('¥1.20');
    await expect(page.getByRole('row', { name: 'A401' })).toContainText(
      /2025-03-04 08:00:00.*20\.000.*24\.00/,
    );
    await expect(page.getByRole('button', { name: '文件自带的合计' })).toContainText('核对一致');
    await button('开始导入').click();
    await expect(page.getByText('文件已导入')).toBeVisible();
    await expect(figure('总金额')).toContainText('¥60.60');
  });

  await test.step('the next file needs no answer', async () => {
    await button('返回导入列表').click();
    await sendOrdersOf(5);
    await expect(page.getByText('账已平 → 已完成，应入账')).toBeVisible();
    await check.click();
    await expect(figure('总金额')).toContainText('¥60.60');
  });

  await test.step('a changed answer applies, and a forgotten one is asked again', async () => {
    async function act(row: string, action: string) {
      await page.getByRole('row', { name: row }).getByRole('button').last().click();
      await page.getByRole('menuitem', { name: action }).click();
    }
    await button('返回导入列表').click();
    await page.getByRole('tab', { name: '已记住的答复' }).click();
    await act('本单进账', '修改答复');
    await page.getByRole('dialog').getByRole('combobox').click();
    await page.getByRole('option', { name: '文件中没有' }).click();
    await button('保存').click();
    await expect(page.getByRole('cell', { name: '文件中没有' })).toBeVisible();
    await act('账已平', '删除答复');
    await page.getByRole('dialog').getByRole('button', { name: '删除' }).click();
    await expect(page.getByRole('row', { name: '账已平' })).toBeHidden();

    await sendOrdersOf(6);
    await check.click();
    await meaning('账已平', '已完成').check();
    await check.click();
    await expect(figure('总金额')).toContainText('没有读到金额');
  });
});
