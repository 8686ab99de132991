import { listAwards } from '@evcs/contract/grant-awards';
import { listClaims } from '@evcs/contract/grant-claims';
import { getGrantSummary, getProgramme, listProgrammes } from '@evcs/contract/grant-programmes';
import { claimStatuses } from '@evcs/domain/grants';
import { addDays, dayOf } from '@evcs/domain/time';
import type { Page } from '@playwright/test';
import { apiAs, button, expect, signInByApi, submit, test } from '../harness/index.ts';

const fill = (page: Page, name: string | RegExp, value: string) =>
  page.getByRole('dialog').getByRole('textbox', { name }).fill(value);

async function confirm(page: Page, name: string) {
  await submit(page, name);
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('the demo has a paid programme, and an open one with claims in each state', async ({
  demo,
}) => {
  const api = await apiAs(demo.government, 'gov');
  const [paid, open] = (await api(listProgrammes, { sort: 'id' })).items;
  expect([paid?.status, open?.status]).toEqual(['paid', 'open']);
  const { items } = await api(listClaims, { programme: open?.id });
  expect(new Set(items.map(({ status }) => status))).toEqual(new Set(claimStatuses));
});

test('a programme goes from draft to paid, through an operator, a reviewer and an approver', async ({
  page,
  demo,
}) => {
  test.slow();
  const api = await apiAs(demo.government, 'gov');
  // The demo's own programmes have the two days before this one.
  const day = addDays((await api(listProgrammes, { sort: 'id' })).items[1]?.to ?? '', 1);
  async function as(username: string, path: string) {
    const target = username === 'operator' ? demo.operator : demo.government;
    await signInByApi(page, target, username);
    await page.goto(`${target.url}/#${path}`);
  }

  await as('gov', '/grading/programmes');
  await button(page, '起草运营补贴').click();
  await fill(page, '名称', '一日 <b>补贴</b>');
  await fill(page, '补贴期间开始', day);
  await fill(page, '补贴期间结束', day);
  await fill(page, '预算', '100');
  await fill(page, /公示期/, '0');
  await submit(page, '保存并测算');
  await expect(page.getByText(/预算不足/)).toBeVisible({ timeout: 30_000 });
  const id = /id=(\d+)/.exec(page.url())?.[1] ?? '';
  await button(page, '编辑').click();
  await fill(page, '预算', '100000');
  await fill(page, /补贴标准/, '0.1234');
  await confirm(page, '保存');
  await expect(page.getByText(/预算不足/)).toBeHidden();
  await button(page, '开放申报').click();
  await fill(page, '申报截止', addDays(dayOf(new Date()), 5));
  await confirm(page, '开放申报');

  const [claim] = (
    await api(listClaims, { programme: id, operatorId: 'DEMO00001', cityCode: '330100' })
  ).items;
  const { items: awards } = await api(listAwards, { claim: claim?.id, pageSize: 200 });
  const doubted = awards.filter(({ doubts }) => doubts.includes('openFinding'));
  const metered = awards.find(
    (award) => !doubted.includes(award) && Number(award.eligibleKwh) > 100,
  );
  await as('operator', `/operator/grading/programme/award?id=${metered?.id}`);
  await button(page, '填写电表读数').click();
  await fill(page, /电表读数/, '50');
  await confirm(page, '保存');
  await expect(page.getByText('50.000 × 0.1234 = ¥6.17')).toBeVisible();
  for (const award of doubted) {
    await page.goto(`${demo.operator.url}/#/operator/grading/programme/award?id=${award.id}`);
    await button(page, '不申报此站').click();
    await expect(button(page, '恢复申报')).toBeVisible();
  }
  await page.getByRole('link', { name: '查看申报' }).click();
  await button(page, '填写收款账户').first().click();
  await fill(page, '开户银行', '示例银行');
  await fill(page, '银行账号', '0000 1111 2222 3333');
  await confirm(page, '保存');
  await expect(page.getByText(/\*{12}3333/)).toBeVisible();
  await button(page, '提交申报').click();
  await confirm(page, '提交申报');

  await as('gov-city', `/grading/claim?id=${claim?.id}`);
  await expect(page.getByRole('row').filter({ hasText: metered?.station.name })).toContainText(
    '电表读数与账单相差较大',
  );
  await button(page, '查看完整账号').click();
  await expect(page.getByText(/0000111122223333/)).toBeVisible();
  await button(page, '审核通过').click();
  await confirm(page, '审核通过');

  await as('gov', `/grading/programme?id=${id}`);
  await button(page, '公示名单').click();
  await fill(page, '原因', '其余运营商不申报');
  await confirm(page, '公示名单');
  await expect(button(page, '批准项目')).toBeDisabled();
  await page.getByRole('link', { name: '打印名单' }).click();
  await expect(page.getByRole('article')).toContainText('一日 <b>补贴</b>拟奖补名单公示');

  await as('gov-chief', `/grading/programme?id=${id}`);
  await button(page, '批准项目').click();
  await confirm(page, '批准项目');
  const { items: approved } = await api(listAwards, {
    claim: claim?.id,
    view: 'awarded',
    pageSize: 200,
  });
  const lines = [
    '充电站编码,付款金额,凭证号',
    ...approved.map(({ stationId, amount }) => `${stationId},${amount},ZF-1`),
  ];
  await button(page, '导入拨付记录').click();
  await page.locator('input[type=file]').setInputFiles({
    name: '拨付.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(lines.join('\n')),
  });
  await confirm(page, '确认导入');
  expect(await api(getProgramme, { id })).toMatchObject({ status: 'paid' });
  const { amount, paidAmount } = await api(getGrantSummary, { id });
  expect(paidAmount).toBe(amount);
});
