import { reportVehicles } from '@evcs/contract/vehicles';
import { simulateVehicle } from '@evcs/simulator';
import { expect, signInByApi, test } from '../harness/index.ts';

const token = 'a-gateway-token-for-tests';

test('a task is added, run, paused and deleted, and a reported vehicle is followed', async ({
  page,
  installation,
}) => {
  test.slow();
  installation.env.EVCS_GATEWAY_TOKEN = token;
  const { operations } = await installation.serve();
  await signInByApi(page, operations, 'admin');

  await test.step('tasks', async () => {
    await page.goto(`${operations.url}/#/operation/task/list?q=核对`);
    await page.getByRole('button', { name: '新增任务' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByRole('combobox', { name: '任务类型' }).click();
    await page.getByRole('option', { name: '核对账目与统计' }).click();
    await dialog.getByLabel('名称').fill('月初核对');
    await dialog.getByLabel('执行计划').fill('0 25 1 * *');
    await expect(dialog).toContainText('小时“25”无效');
    await dialog.getByLabel('执行计划').fill('0 5 1 * *');
    await expect(dialog.getByRole('region', { name: '接下来的执行时间' })).toContainText(
      '-01 05:00',
    );
    await dialog.getByRole('button', { name: '保存' }).click();

    const row = page.getByRole('row', { name: '月初核对' });
    async function choose(name: string) {
      await row.getByRole('button', { name: '操作' }).click();
      await page.getByRole('menuitem', { name }).click();
    }
    await expect(row).toContainText('调度中');
    await choose('立即执行');
    await choose('暂停');
    await expect(row).toContainText('已暂停');
    await choose('执行记录');
    await expect(dialog.getByRole('row', { name: '手动' })).toContainText('成功', {
      timeout: 30_000,
    });
    await dialog.getByRole('button', { name: '关闭' }).click();
    await choose('删除');
    await dialog.getByRole('button', { name: '删除' }).click();
    await expect(row).toBeHidden();
  });

  await test.step('vehicles', async () => {
    const reports = [1, 13].map((number) =>
      simulateVehicle(number, { lng: 120.15, lat: 30.28 })(new Date()),
    );
    await page.request.post(`${operations.url}/api${reportVehicles.path}`, {
      headers: { token },
      data: { reports },
    });
    await page.goto(`${operations.url}/#/operation/monitor/car`);
    await expect(page.getByRole('group', { name: '接入车辆' })).toContainText('2');
    await page.getByRole('group', { name: '报警' }).getByRole('link').click();
    const vehicles = page.getByRole('button', { name: /^DEMO/ });
    await expect(vehicles).toHaveText(['DEMO0000000000013']);
    await vehicles.click();
    await expect(page.getByText('最高车速')).toBeVisible();
    await page.getByRole('tab', { name: '附近充电站' }).click();
    await expect(page.getByText('20 公里内没有')).toBeVisible();
  });
});
