import { join } from 'node:path';
import { addDays, dayOf } from '@evcs/domain/time';
import { tokenFor } from '../harness/api.ts';
import { serveDemo } from '../harness/demo.ts';
import { test } from '../harness/index.ts';
import { takePicture } from '../harness/walk/pictures.ts';
import { Walk } from '../harness/walk/walk.ts';
import type { Page } from '@playwright/test';

const folder = join(import.meta.dirname, '../../../docs/pictures');
const accounts = { operations: 'admin', government: 'gov', operator: 'operator' };

const yesterday = addDays(dayOf(new Date()), -1);

const pictures = [
  ['government-home', 'government', 'zh', '/home/index'],
  ['government-home.en', 'government', 'en', '/home/index'],
  ['notices', 'government', 'zh', '/supervision/notices?status=draft'],
  ['assessment', 'government', 'zh', '/grading/assessments?status=published'],
  ['programme', 'government', 'zh', '/grading/programmes?status=open'],
  ['operator-home', 'operator', 'zh', '/home/index'],
  ['import', 'operator', 'zh', '/operator/import'],
  ['workbench', 'operations', 'zh', `/operation/workbench?day=${yesterday}`],
  ['station-map', 'operations', 'zh', '/operation/monitor/station'],
  ['orders', 'operations', 'zh', '/operation/order/allorder'],
] as const;

const file = [
  '订单号,充电站,开始时间,结束时间,充电量(度),本单进账,备注',
  'A401,示例一号充电站,2025/3/4 8:00:00,2025/3/4 9:00:00,20,24,',
  'A402,示例一号充电站,2025/3/4 10:00:00,2025/3/4 11:00:00,30.5,36.6,月卡',
].join('\n');

const openFirst = (page: Page) => page.locator('tbody a').first().click();

/** What remains to do on a screen before its picture. */
const finishing: Record<string, (page: Page) => Promise<void>> = {
  assessment: openFirst,
  programme: openFirst,
  'station-map': (page) => page.getByRole('button', { name: '放大查看' }).first().waitFor(),
  async import(page) {
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: '3月订单.csv', mimeType: 'text/csv', buffer: Buffer.from(file) });
    await page.getByRole('radio', { name: '本单进账' }).waitFor();
  },
};

test("the manual's pictures, from the demo with its whole history", async ({
  page,
  installation,
}) => {
  installation.env.EVCS_DEMO_DAYS = process.env.EVCS_DEMO_DAYS;
  const demo = await serveDemo(installation);
  const walk = new Walk(page);
  for (const [name, audience, language, address] of pictures) {
    await walk.enter(demo[audience], language, await tokenFor(demo[audience], accounts[audience]));
    await walk.visit(address);
    await finishing[name]?.(page);
    await walk.traffic.settle();
    await takePicture(walk, join(folder, `${name}.png`));
  }
});
