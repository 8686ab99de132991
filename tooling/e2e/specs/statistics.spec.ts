import { writeFile } from 'node:fs/promises';
import { columnTexts, expect, openScreen, signInByApi, test } from '../harness/index.ts';

const stations = `id,name,city,district,piles,inServiceOn
S1,示例一号站,杭州市,西湖区,4,2020-01-01
S2,示例二号站,宁波市,鄞州区,2,2020-01-01`;

const orders = `orderNo,station,start,end,energy,total
A,S1,2020-12-31 23:00:00,2020-12-31 23:59:59,10,12
B,S1,2020-12-31 23:00:00,2021-01-01 00:00:00,20,24
C,S2,2024-02-29 00:00:00,2024-02-29 00:30:00,30,36
D,S1,2024-02-29 23:00:00,2024-02-29 23:59:59,40,48`;

test('from the turn of a year to an issued, exported and printed report', async ({
  page,
  installation,
}, testInfo) => {
  await installation.evcs('operator', 'add', 'MA0000001', '--name', '示例运营商');
  for (const [kind, text] of Object.entries({ stations, orders })) {
    const file = testInfo.outputPath(`${kind}.csv`);
    await writeFile(file, text);
    await installation.evcs('import', kind, file, '--operator', 'MA0000001');
  }
  const { operations } = await installation.serve();
  await signInByApi(page, operations, 'admin');
  const open = async (path: string) => {
    await page.goto('about:blank');
    await page.goto(`${operations.url}/#/operation/stats/${path}`);
  };

  // The browser's clock is in Los Angeles.
  await open('operator/day/list?from=2020-12-31&to=2021-01-01');
  expect(await columnTexts(page, '日期')).toEqual(['2021-01-01', '2020-12-31']);
  expect(await columnTexts(page, '充电量')).toEqual(['20.000', '10.000']);
  expect(await columnTexts(page, '电量环比')).toEqual(['+100.0%', '—']);
  await open('operator/week/list?from=2020-12-28&to=2021-01-03');
  expect(await columnTexts(page, '周')).toEqual(['2020年第53周']);
  expect(await columnTexts(page, '充电量')).toEqual(['30.000']);

  await openScreen(page, operations, 'cityStats', { from: '2024-02-29', to: '2024-02-29' });
  await page.getByRole('list', { name: '地市排名' }).getByRole('link', { name: '杭州市' }).click();
  await expect(page.getByRole('list', { name: '区县排名' }).getByRole('listitem')).toHaveCount(13);
  await page
    .getByRole('row', { name: '西湖区' })
    .getByRole('link', { name: '1', exact: true })
    .click();
  await expect(page).toHaveURL(/allorder/);
  expect(await columnTexts(page, '订单号')).toEqual(['D']);

  await open('report');
  const paper = page.getByRole('article');
  await expect(paper).toContainText('浙江省充电设施运行月报（2024年2月）');
  await expect(paper).toContainText('2024年2月充电量70千瓦时');
  await page.getByRole('button', { name: '撰写问题和下一步工作' }).click();
  await page.getByRole('textbox', { name: '存在问题' }).fill('一是 <b>布局</b> 不均。');
  await page.getByRole('dialog').getByRole('button', { name: '保存' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.reload();
  await expect(paper).toContainText('存在问题一是 <b>布局</b> 不均。');
  await page.getByRole('button', { name: '签发' }).click();
  await page.getByRole('dialog').getByRole('button', { name: '签发' }).click();
  await expect(page.getByText('签发之后，本期数据没有变动')).toBeVisible();

  for (const [name, ending] of [
    ['下载 Word', 'docx'],
    ['导出工作簿', 'xlsx'],
  ]) {
    const downloading = page.waitForEvent('download');
    await page.getByRole('button', { name }).click();
    expect((await downloading).suggestedFilename()).toBe(
      `浙江省充电设施运行月报（2024年2月）.${ending}`,
    );
  }

  await page.emulateMedia({ media: 'print' });
  await expect(paper).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
});
