import { Workbook } from '@cj-tech-master/excelts';
import { getMonthlyReport, issueMonthlyReport, listMonthlyIssues } from '@evcs/contract/reports';
import { expect, test } from 'vitest';
import {
  aBill,
  aStation,
  at,
  hangzhou,
  ningbo,
  operatorId,
  otherOperatorId,
  yinzhou,
} from '../../testing/examples.ts';
import { startPlatform } from '../../testing/test-platform.ts';
import { saveStations } from '../asset-changes/save-stations.ts';
import { bookBills } from '../orders/bills/book-bills.ts';

const inMay = { startedAt: at('2026-05-10T09:00'), endedAt: at('2026-05-10T10:00') };

test('a report adds up, keeps to its scope, and stays as it was issued', async () => {
  await using platform = await startPlatform();
  const inServiceOn = '2026-01-01';
  for (const [id, fields] of [
    [operatorId, {}],
    [otherOperatorId, { areaCode: yinzhou }],
  ] as const) {
    await platform.addOperator(id, `=${id}`);
    await saveStations(platform, {
      operatorId: id,
      stations: [aStation('S1', { inServiceOn, ...fields })],
    });
    await bookBills(platform, { operatorId: id, source: 'feed', bills: [aBill('A', inMay)] });
  }
  const unpriced = aBill('B', { ...inMay, electricityFen: null, serviceFen: null, totalFen: null });
  await bookBills(platform, { operatorId: otherOperatorId, source: 'feed', bills: [unpriced] });
  const province = await platform.signedIn('government');
  const city = await platform.signedIn('government', { kind: 'regions', regionCodes: [hangzhou] });

  const report = await province.call(getMonthlyReport, {});
  expect(report).toMatchObject({
    month: '2026-05',
    totals: { orders: 3, piles: 2, availability: null },
  });
  for (const rows of Object.values(report.parts)) {
    expect(rows.reduce((sum, row) => sum + row.orders, 0)).toBe(3);
    expect(rows.reduce((sum, row) => sum + (row.piles ?? 0), 0)).toBe(2);
  }
  expect(report.summary.join()).toContain('Ningbo led with 66.7% of the energy');
  expect(report.incomplete).toMatchObject([
    { key: otherOperatorId, gaps: ['orders with no amount: 1'] },
  ]);

  const own = await city.call(getMonthlyReport, {});
  expect(own).toMatchObject({ title: 'Hangzhou charging report, May 2026', totals: { orders: 1 } });
  expect(JSON.stringify(own)).not.toMatch(new RegExp(`Ningbo|${yinzhou}|${otherOperatorId}`));
  expect(await city.attempt(getMonthlyReport, { cityCode: ningbo })).toMatchObject({ code: 404 });

  expect(await province.attempt(issueMonthlyReport, { month: '2026-06' })).toMatchObject({
    code: 400,
    msg: expect.stringContaining('not over'),
  });
  expect(await province.attempt(getMonthlyReport, { month: '2026-07' })).toMatchObject({
    code: 400,
  });
  const whole = await province.call(issueMonthlyReport, { month: '2026-05' });
  const part = await province.call(issueMonthlyReport, { month: '2026-05', cityCode: hangzhou });
  expect(await city.call(listMonthlyIssues, {})).toMatchObject([part]);
  expect(await city.attempt(getMonthlyReport, { issue: whole.id })).toMatchObject({ code: 404 });

  await bookBills(platform, {
    operatorId: otherOperatorId,
    source: 'feed',
    bills: [aBill('LATE', inMay)],
  });
  const gain = { orders: 1, energyKwh: '20.000', totalAmount: '26.00' };
  expect(await province.call(getMonthlyReport, { issue: whole.id })).toMatchObject({
    totals: report.totals,
    parts: report.parts,
    issued: {
      drift: [
        { key: ningbo, ...gain },
        { key: 'total', ...gain },
      ],
    },
  });
  expect((await city.call(getMonthlyReport, { issue: part.id })).issued?.drift).toEqual([]);

  const app = await platform.server('government');
  const file = await app.inject({
    url: `/api/reports/monthly/export?issue=${whole.id}`,
    headers: { token: province.token },
  });
  const workbook = new Workbook();
  await workbook.xlsx.load(file.rawPayload);
  const operators = workbook.getWorksheet('分运营商');
  expect(operators?.getCell('A4').value).toBe(`=${otherOperatorId}`);
  expect(['A6', 'G6', 'H6', 'I6'].map((cell) => operators?.getCell(cell).value)).toEqual([
    '合计',
    3,
    60,
    '—',
  ]);
  expect(workbook.getWorksheet('签发后的变动')?.getCell('A4').value).toBe('宁波市');
});
