import { listAuditFindings } from '@evcs/contract/audit-findings';
import { apiAs, expect, openScreen, signInByApi, test } from '../harness/index.ts';

test('a supervisor asks about a planted overlap and confirms it, and its operator reads why', async ({
  page,
  demo,
}) => {
  const api = await apiAs(demo.government, 'gov');
  const rules = async () =>
    (await api(listAuditFindings, {})).items.map(({ rule }) => rule).toSorted();
  // The other two rules need more than the three days that this demo has.
  expect(await rules()).toEqual([
    'identicalOrders',
    'idleOrder',
    'overPower',
    'overlap',
    'price',
    'twinStation',
  ]);

  await signInByApi(page, demo.government, 'gov');
  await openScreen(page, demo.government, 'auditFindingList');
  await page.getByRole('link', { name: '订单时间重叠' }).click();
  await expect(page.getByText(/分钟 > 5 分钟/)).toBeVisible();

  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: '要求运营商说明' }).click();
  await dialog.getByRole('button', { name: '要求运营商说明' }).click();
  await expect(page.getByRole('link', { name: /^整改〔/ })).toBeVisible();
  await page.getByRole('button', { name: '确认疑点' }).click();
  await dialog.getByLabel(/原因/).fill('<b>重复上报</b>');
  await dialog.getByRole('button', { name: '确认疑点' }).click();
  await expect(page.getByRole('button', { name: '重新核查' })).toBeVisible();

  await signInByApi(page, demo.operator, 'operator');
  await openScreen(page, demo.operator, 'auditFindingList');
  await expect(page.getByRole('link', { name: '订单时间重叠' })).toBeVisible();
  await expect(page.getByRole('link', { name: '场站重复申报' })).toHaveCount(0);
  await page.getByRole('link', { name: '订单时间重叠' }).click();
  await expect(page.getByText(/<b>重复上报<\/b>/)).toBeVisible();
  await expect(page.getByText(/分钟 > 5 分钟/)).toBeVisible();
  await expect(page.getByRole('button', { name: '重新核查' })).toHaveCount(0);
});
