import { join } from 'node:path';
import { addDays, dayOf } from '@evcs/domain/time';
import { tokenFor } from '../harness/api.ts';
import { serveDemo } from '../harness/demo.ts';
import { test } from '../harness/index.ts';
import { takePicture } from '../harness/walk/pictures.ts';
import { Walk } from '../harness/walk/walk.ts';

const folder = join(import.meta.dirname, '../../../docs/pictures');
const accounts = { operations: 'admin', government: 'gov' };

const yesterday = addDays(dayOf(new Date()), -1);

const pictures = [
  ['government-home', 'government', 'zh', '/home/index'],
  ['government-home.en', 'government', 'en', '/home/index'],
  ['workbench', 'operations', 'zh', `/operation/workbench?day=${yesterday}`],
  ['station-map', 'operations', 'zh', '/operation/monitor/station'],
  ['orders', 'operations', 'zh', '/operation/order/allorder'],
] as const;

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
    if (name === 'station-map')
      await page.getByRole('button', { name: '放大查看' }).first().waitFor();
    await takePicture(walk, join(folder, `${name}.png`));
  }
});
