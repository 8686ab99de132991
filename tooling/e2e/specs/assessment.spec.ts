import { getAssessment, listAssessedStations } from '@evcs/contract/assessments';
import { assessedPeriodName } from '@evcs/domain/assessments';
import { dayOf } from '@evcs/domain/time';
import { apiAs, button, expect, signInByApi, submit, test } from '../harness/index.ts';

test('an assessment goes from a trial, through an upheld appeal, to final', async ({
  page,
  demo,
}) => {
  test.slow();
  // The demo has assessed the last two quarters itself.
  const period = String(Number(dayOf(new Date()).slice(0, 4)) - 1);
  const api = await apiAs(demo.government, 'gov-city');
  await signInByApi(page, demo.government, 'gov-city');
  await page.goto(`${demo.government.url}/#/grading/assessments`);
  await button(page, '发起试算').click();
  await page.getByRole('dialog').getByRole('combobox', { name: '考核期' }).click();
  await page.getByRole('option', { name: assessedPeriodName(period).zh }).click();
  await submit(page, '开始计算');
  await expect(page.getByRole('heading', { name: `杭州市${period}年度考核` })).toBeVisible();
  await expect(page.getByRole('group', { name: '平均得分' })).toBeVisible({ timeout: 30_000 });
  const id = /id=(\d+)/.exec(page.url())?.[1] ?? '';
  const mean = page.getByRole('group', { name: '平均得分' });
  const first = await mean.innerText();
  await button(page, '重新计算').click();
  await expect(mean).toBeHidden();
  await expect(mean).toHaveText(first, { useInnerText: true, timeout: 30_000 });
  await button(page, '公示').click();
  await submit(page, '公示');
  await expect(button(page, '定稿')).toBeVisible();

  const own = { id, operatorId: 'DEMO00001' };
  const [worst] = (await api(listAssessedStations, own)).items;
  const window = await page.context().newPage();
  await signInByApi(window, demo.operator, 'operator');
  await window.goto(`${demo.operator.url}/#/operator/grading/assessment?id=${id}`);
  await expect(window.getByRole('link', { name: worst?.station.name })).toBeVisible();
  await expect(window.getByRole('main')).not.toContainText('示例乙');
  await window.getByRole('link', { name: worst?.station.name }).click();
  await button(window, '提出申诉').click();
  await window.getByRole('combobox', { name: '考核指标' }).click();
  await window.getByRole('option', { name: /可用率/ }).click();
  await window.getByRole('textbox', { name: '申诉理由' }).fill('状态 <b>已上报</b>，平台未收到');
  const picture = { name: '记录.png', mimeType: 'image/png', buffer: await window.screenshot() };
  await window.locator('input[type=file]').setInputFiles(picture);
  await expect(button(window, picture.name).locator('img')).toBeVisible();
  await submit(window, '提交申诉');
  await expect(window.getByText('待裁定', { exact: true })).toBeVisible();

  await page.reload();
  await expect(button(page, '定稿')).toBeDisabled();
  await page.getByRole('link', { name: /待裁定/ }).click();
  await page.getByRole('link', { name: worst?.station.name }).click();
  await expect(
    page.getByText('状态 <b>已上报</b>，平台未收到').filter({ visible: true }),
  ).toBeVisible();
  await button(page, '申诉成立').click();
  await page.getByRole('textbox', { name: /认定的指标值/ }).fill('98');
  await page.getByRole('textbox', { name: '裁定理由' }).fill('已核对运营商的上报记录');
  await submit(page, '申诉成立');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.goto(`${demo.government.url}/#/grading/assessment?id=${id}`);
  await button(page, '定稿').click();
  await page.getByRole('textbox', { name: '原因' }).fill('各运营商均已确认');
  await submit(page, '定稿');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await api(getAssessment, { id })).toMatchObject({ status: 'final' });
  const { items } = await api(listAssessedStations, { ...own, sort: '-score' });
  expect(items[0]).toMatchObject({ id: worst?.id, score: 50 });

  await window.reload();
  await expect(window.getByText('已核对运营商的上报记录')).toBeVisible();
  await expect(button(window, '提出申诉')).toBeHidden();
});
