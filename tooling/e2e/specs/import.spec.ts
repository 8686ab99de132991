import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, openScreen, signInByApi, test, total } from '../harness/index.ts';

const folder = process.env.EVCS_SAMPLE_DIR ?? '';
test.skip(!existsSync(folder), 'EVCS_SAMPLE_DIR names no folder of sample files.');

test('the Jiaxing orders are imported through the screen alone, and withdrawn', async ({
  page,
  installation,
}) => {
  test.slow();
  await installation.evcs('operator', 'add', 'MA0000001', '--name', '示例运营商');
  const { operations } = await installation.serve();
  await signInByApi(page, operations, 'admin');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const control = (name: string) => page.getByRole('combobox', { name, exact: true });
  async function choose(name: string, option: string) {
    await control(name).click();
    await page.getByRole('option', { name: option, exact: true }).click();
    if (name !== '固定值') await expect(control(name)).toHaveValue(option);
  }
  const openImports = () => page.goto(`${operations.url}/#/operation/import`);
  const sendFile = () =>
    page.locator('input[type=file]').setInputFiles(resolve(folder, 'orders-jiaxing.csv'));

  await openImports();
  await expect(control('运营商')).toHaveValue('示例运营商');
  await sendFile();
  await expect(page.getByRole('button', { name: '检查全部数据' })).toBeDisabled();
  await choose('Transaction power/kwh 导入为', '充电量');
  await expect(control('Charging Post ID 导入为')).toHaveValue('充电桩编码');
  await expect(control('Transaction power/kwh 的单位')).toHaveValue('度');
  await choose('固定值', '地市');
  await choose('地市', '嘉兴市');
  await press('检查全部数据');
  await expect(page.getByText('将新增 82')).toBeVisible();
  await press('开始导入');
  await expect(page.getByText('· 新增 82')).toBeVisible();

  await openScreen(page, operations, 'orders', {
    cityCode: '330400',
    from: '2020-12-01',
    to: '2020-12-31',
  });
  await expect(total(page, '订单数')).toHaveText('82 单');
  await expect(total(page, '充电量')).toHaveText('740.760 kWh');
  await expect(total(page, '总金额')).toHaveText('¥834.65');

  await test.step('withdrawn, the same file is new again, and its answers are forgotten', async () => {
    await openImports();
    await press('orders-jiaxing.csv');
    await press('撤回订单');
    await page.getByRole('dialog').getByRole('textbox').fill('传错了');
    await press('撤回');
    await expect(page.getByText('admin 撤回了 82 笔订单：传错了')).toBeVisible();
    await press('返回导入列表');
    await sendFile();
    await expect(page.getByRole('button', { name: '检查全部数据' })).toBeDisabled();
    await choose('Transaction power/kwh 导入为', '充电量');
    await press('检查全部数据');
    await expect(page.getByText('将新增 82')).toBeVisible();
  });
});
