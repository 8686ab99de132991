import { dayOf } from '@evcs/domain/time';
import { button, expect, signInByApi, submit, test } from '../harness/index.ts';

test("each reader's first question is answered on the first screen", async ({ page, demo }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  const official = [/年目标/, /^各(地市|区县)$/, '需要关注'];
  for (const [target, username, headings] of [
    [demo.operator, 'operator', ['待整改', '我的得分', '可申报奖补', '数据报送']],
    [demo.operations, 'admin', ['今日概况', '当前故障']],
    [demo.government, 'gov-city', ['杭州市', ...official]],
    [demo.government, 'gov', ['浙江省', ...official]],
  ] as const) {
    await signInByApi(page, target, username);
    await page.goto(`${target.url}/#/home/index`);
    for (const name of headings) await expect(page.getByRole('heading', { name })).toBeInViewport();
    await expect(page.getByRole('navigation', { name: '待办' })).toBeInViewport();
  }
  await page
    .getByRole('group', { name: '各地市' })
    .getByRole('link', { name: /^丽水市/ })
    .press('Enter');
  await expect(page.getByRole('heading', { name: '丽水市' })).toBeVisible();
  await expect(page.getByText(/^充电量浙江省第 \d+ \/ 11$/)).toBeVisible();
});

test('a supervisor types and imports targets, and places a station in its township', async ({
  page,
  demo,
}) => {
  const { url } = demo.government;
  const year = Number(dayOf(new Date()).slice(0, 4)) + 1;
  await signInByApi(page, demo.government, 'gov');
  await page.goto(`${url}/#/plan/targets/edit?year=${year}`);
  const cell = page.getByRole('textbox', { name: '宁波市 公共充电桩（台）' });
  await cell.fill('-5');
  await button(page, '保存（1）').click();
  await expect(page.getByText(/宁波市，公共充电桩/)).toBeVisible();
  await cell.fill('5,000');
  await button(page, '保存（1）').click();
  await expect(cell).toHaveValue('5000');

  await page.goto(`${url}/#/plan/targets?year=${year}`);
  await button(page, '导入目标任务').click();
  const buffer = Buffer.from('地市;公共充电桩（万台）\n温州;0.3\n');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '目标.csv', mimeType: 'text/csv', buffer });
  await submit(page, '确认导入');
  const row = (name: string) => page.getByRole('row', { name });
  await expect(row('温州市')).toContainText('3,000');
  await expect(row('宁波市')).toContainText('5,000');
  await expect(row('丽水市')).toContainText('未设目标');

  await page.goto(`${url}/#/plan/townships/stations?placed=no`);
  const name = await page.locator('tbody tr:visible a').first().innerText();
  await row(name).getByRole('button').click();
  await page.getByRole('menuitem', { name: '指定乡镇' }).click();
  await page.getByRole('dialog').getByRole('combobox').click();
  await page.getByRole('option', { name: /示例/ }).first().click();
  await submit(page, '保存');
  await expect(row(name)).toHaveCount(0);
});
