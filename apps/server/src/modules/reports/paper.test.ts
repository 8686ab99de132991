import { unzip } from '@cj-tech-master/excelts/archive';
import { listAvailability } from '@evcs/contract/availability';
import { getLoad } from '@evcs/contract/load';
import { getPrices } from '@evcs/contract/prices';
import {
  draftRectification,
  issueRectification,
  listRectificationFigures,
} from '@evcs/contract/rectifications';
import * as calls from '@evcs/contract/reports';
import { getAnalysis } from '@evcs/contract/stats';
import { getTargets, saveTargets } from '@evcs/contract/targets';
import { siteKind, stationStatus } from '@evcs/domain/enums';
import { showCell } from '@evcs/domain/reports';
import { periodKeysBetween } from '@evcs/domain/time';
import { maxBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { aBill, at, hangzhou, otherOperatorId, yinzhou } from '../../testing/examples.ts';
import { anOldStation, causeOf, startSupervision } from '../../testing/supervision-scene.ts';
import { measureAvailability } from '../availability/index.ts';

const oddName = '<w:p>&站';
const quarter = { from: '2026-04-01', to: '2026-06-30' };

const bill = (station: string, day: string, kwh: number, hours = 1) =>
  aBill(`${station}-${day}`, {
    connectorCode: `${station}-1-1`,
    startedAt: at(`${day}T01:00`),
    endedAt: at(`${day}T${String(1 + hours).padStart(2, '0')}:00`),
    energyWh: kwh * 1000,
    electricityFen: kwh * 80,
    serviceFen: kwh * (station === 'S1' ? 40 : 25),
    totalFen: kwh * (station === 'S1' ? 120 : 105),
  });

/** Hangzhou grows by one station. Ningbo loses a station that closes, and an operator that falls silent. */
async function startHalfYear() {
  const scene = await startSupervision();
  const shut = anOldStation('SHUT', { areaCode: yinzhou });
  await scene.save([
    anOldStation('S1', { name: oddName, siteKind: siteKind.code.motorway }),
    anOldStation('S2', { areaCode: yinzhou }),
    shut,
  ]);
  await scene.save([anOldStation('QUIET', { areaCode: yinzhou })], otherOperatorId);
  scene.goTo('2026-03-31');
  await scene.book(['S1', 'S2', 'SHUT'].map((station) => bill(station, '2026-01-01', 30)));
  await scene.book([bill('QUIET', '2026-01-01', 20)], otherOperatorId);
  await scene.save([{ ...shut, status: stationStatus.code.closed }]);
  scene.goTo('2026-06-20');
  const official = await scene.province();
  const notice = await official.call(draftRectification, {
    station: await scene.stationId('S2'),
    cause: 'complaint',
    demand: '修复',
  });
  await official.call(issueRectification, { id: notice.id });
  scene.goTo('2026-07-10');
  const labourDay = periodKeysBetween('day', '2026-05-01', '2026-05-05').map((day) =>
    bill('S1', day, 56, 12),
  );
  await scene.book([
    bill('S1', '2026-04-20', 28),
    bill('S1', '2026-04-05', 50),
    ...labourDay,
    bill('S2', '2026-06-01', 31),
  ]);
  await scene.hear(at('2026-04-01T00:00'), at('2026-07-01T00:00'));
  await scene.logStatuses([
    { connector: 'S1-1-1', status: 1, at: at('2026-04-01T00:00') },
    { connector: 'S2-1-1', status: 1, at: at('2026-04-01T00:00') },
    { connector: 'S2-1-1', status: 0, at: at('2026-06-10T00:00') },
  ]);
  await measureAvailability(scene.platform.db, scene.platform.now(), new AbortController().signal);
  const chief = await scene.province();
  const app = await scene.platform.server('government');
  const inChinese = (url: string, client = chief) =>
    app.inject({ url: `/api${url}`, headers: { token: client.token } });

  async function word(query: string, client = chief) {
    const files = new Map();
    for await (const entry of unzip(
      (await inChinese(`/reports/document?${query}`, client)).rawPayload,
    ).entries())
      files.set(entry.path, Buffer.from(await entry.bytes()));
    const xml = String(files.get('word/document.xml'));
    return { xml, files, text: xml.replaceAll(/<[^>]+>/g, '') };
  }
  return { ...scene, chief, inChinese, word };
}

const blocksOf = (report: calls.Report) => report.sections.flatMap(({ blocks }) => blocks);
const textOf = (report: calls.Report) =>
  blocksOf(report)
    .map((block) => ('text' in block ? block.text : ''))
    .join('\n');
const rowsOf = (report: calls.Report, title: string) =>
  blocksOf(report).flatMap((block) =>
    block.kind === 'table' && block.title.includes(title) ? block.rows : [],
  );
const byName = ([a]: unknown[], [b]: unknown[]) => String(a).localeCompare(String(b));
const percent = (share: number | null) => showCell('percent', share);

test("each figure of a quarter's report equals that of the screen it comes from", async () => {
  await using scene = await startHalfYear();
  const { chief } = scene;
  await chief.call(saveTargets, {
    year: 2026,
    items: [{ regionCode: '330000', metric: 'energyKwh', target: 2000 }],
  });
  const report = await chief.call(calls.getReport, { period: '2026-Q2' });
  const text = textOf(report);

  for (const by of ['city', 'operator'] as const) {
    const { groups, totals } = await chief.call(getAnalysis, { ...quarter, by, period: 'quarter' });
    const { items } = await chief.call(listAvailability, { ...quarter, by });
    const rows = rowsOf(report, `Figures by ${by}`);
    expect(rows.slice(0, -1).toSorted(byName)).toEqual(
      groups
        .map((row) => [
          row.name,
          row.stations,
          row.piles,
          row.energyKwh,
          row.onPrevious.energyKwh,
          row.onYearBefore.energyKwh,
          row.totalAmount,
          row.timeUtilisation,
          items.find(({ id }) => id === row.key)?.availability ?? null,
        ])
        .toSorted(byName),
    );
    expect(rows.at(-1)?.slice(1, 5)).toEqual([
      totals.stations,
      totals.piles,
      '389.000',
      totals.onPrevious.energyKwh,
    ]);
    expect(text).toContain(`389 kWh, up ${percent(totals.onPrevious.energyKwh)} on Q1 2026`);
    expect(text).toContain(
      `utilisation was ${percent(totals.timeUtilisation)}, power utilisation was ${percent(totals.powerUtilisation)}`,
    );
  }
  const prices = await chief.call(getPrices, { ...quarter, by: 'city' });
  expect(text).toContain(`A kWh cost ${prices.totals.totalPrice} yuan`);
  expect(text).toContain(
    `electricity ${prices.totals.electricityPrice}, service ${prices.totals.servicePrice}`,
  );
  for (const { name, totalPrice } of prices.items)
    expect(text).toContain(`${name} (${totalPrice})`);
  const peak = maxBy((await chief.call(getLoad, quarter)).items, ({ meanKw }) => meanKw ?? 0);
  expect(text).toContain(
    `peaked from ${peak?.hour}:00 to 2:00, at a mean of ${Math.round(peak?.meanKw ?? 0)} kW`,
  );
  const notices = (await chief.call(listRectificationFigures, quarter)).totals;
  expect(text).toContain(`Notices issued in Q2 2026: ${notices.issued}.`);
  expect(text).toContain(
    `${notices.open} are open, of which ${notices.overdue} are overdue, all at 示例甲 (1)`,
  );
  const [target] = (await chief.call(getTargets, { year: 2026 })).items;
  expect(rowsOf(report, 'Progress')[0]?.slice(1, 5)).toEqual([
    target?.baseline,
    target?.target,
    target?.actual,
    target?.completion,
  ]);
});

test('the Word file names its bases and causes, keeps names as text, and draws its own Chinese', async () => {
  await using scene = await startHalfYear();
  await scene.chief.call(calls.saveReportDraft, {
    period: '2026-Q2',
    problems: '一是布局不均。\n二是</w:t>运维不力。',
    nextSteps: '',
  });
  const { xml, text, files } = await scene.word('period=2026-Q2');
  expect(text).toContain('一、总体情况截至2026年6月30日，在运充电站3座');
  expect(text).toContain('2026年第二季度充电量389千瓦时，较2026年第一季度增长253.6%');
  expect(text).toContain(
    '宁波市减少49千瓦时，下降61.3%，其中因1座充电站退出运营减少30千瓦时，因示例乙数据中断或未报齐减少20千瓦时',
  );
  expect(text).toContain('其中&lt;w:p&gt;&amp;站增加328千瓦时');
  expect(text).toMatch(
    /、存在问题一是布局不均。二是&lt;\/w:t&gt;运维不力。.、下一步工作（此处由报告人撰写。）/,
  );
  expect(text).toContain('389.000');
  expect(xml).toContain('<w:tbl>');
  expect(String(files.get('word/styles.xml'))).toMatch(/仿宋[^]*黑体/);
  expect(String(files.get('word/footer1.xml'))).toContain('PAGE');
  expect([...files.keys()].filter((name) => name.endsWith('.png'))).toHaveLength(3);

  for (const period of ['2026-06', '2026-H1', '2026'])
    expect((await scene.word(`period=${period}`)).text).toContain('总体情况');
  expect((await scene.word('period=2026-Q2', await scene.city())).text).not.toMatch(
    /宁波|示例乙|布局不均/,
  );
  for (const period of ['2026-Q4', '2026-13', 'holiday-2026-05-02', 'holiday-2026-02-31'])
    expect(await causeOf(scene.chief, calls.getReport, { period })).toMatch(/^400/);
});

test('a holiday opens on the motorways, and compares daily means with whole ordinary weeks', async () => {
  await using scene = await startHalfYear();
  const [, labourDay] = await scene.chief.call(calls.listHolidays, {});
  expect(labourDay).toMatchObject({ period: 'holiday-2026-05-01', to: '2026-05-05' });
  const report = await scene.chief.call(calls.getReport, { period: labourDay?.period });
  expect(report.sections[0]?.heading).toBe('1. Motorways');
  // The week of the Qingming holiday, with its 50 kWh, is passed over: 28 kWh in 28 days remain.
  expect(rowsOf(report, 'Motorway stations')).toEqual([
    [1, oddName, 0.5, '56.000', 55, null, 'Busy'],
  ]);
  expect(rowsOf(report, 'Daily means').at(-1)).toEqual([
    'Total',
    '56.000',
    '1.000',
    55,
    null,
    null,
  ]);
  expect(
    (await scene.download(scene.chief, `/reports/export?period=${labourDay?.period}`))
      .sheet('Motorway stations, ranked')
      .flat(),
  ).toContain(oddName);
});

test('an issued report stays as it stood in every form, and is replaced only when asked', async () => {
  await using scene = await startHalfYear();
  const { chief } = scene;
  const period = '2026-Q2';
  const reader = await scene.platform.signedIn('finance');
  await chief.call(saveTargets, {
    year: 2026,
    items: [{ regionCode: hangzhou, metric: 'publicPiles', target: 9 }],
  });
  await chief.call(calls.saveReportDraft, { period, problems: 'As first written', nextSteps: '' });
  expect(JSON.stringify(await reader.call(calls.getReport, { period }))).not.toContain(
    'As first written',
  );
  await scene.platform.db.updateTable('accounts').set({ displayName: '省级监管' }).execute();
  const first = await chief.call(calls.issueReport, { period });
  const forms = async () => ({
    sections: (await chief.call(calls.getReport, { issue: first.id })).sections,
    word: (await scene.word(`issue=${first.id}`)).text,
    sheet: (await scene.download(chief, `/reports/export?issue=${first.id}`)).sheet('Overview'),
  });
  const asIssued = await forms();
  expect(asIssued.word).toContain('As first written');
  expect(asIssued.word).toContain('省级监管 签发于');
  expect(asIssued.word).not.toContain('下一步工作');
  const headings = (await reader.call(calls.getReport, { issue: first.id })).sections.map(
    ({ heading }) => heading,
  );
  expect(headings.slice(0, 4)).toEqual([
    '1. Overview',
    '2. What changed',
    '3. Prices and load',
    '4. Problems',
  ]);

  await scene.book([bill('S2', '2026-06-02', 10)]);
  await chief.call(saveTargets, {
    year: 2026,
    items: [{ regionCode: hangzhou, metric: 'publicPiles', target: 1 }],
  });
  await chief.call(calls.saveReportDraft, { period, problems: 'Rewritten', nextSteps: '' });
  expect(await forms()).toEqual(asIssued);

  expect(await causeOf(chief, calls.issueReport, { period })).toMatch(/^409 .*already/);
  const second = await chief.call(calls.issueReport, { period, replaces: first.id });
  expect(await causeOf(chief, calls.issueReport, { period, replaces: first.id })).toMatch(/^409/);
  expect(await chief.call(calls.listIssuedReports, {})).toMatchObject([
    { ...second, replacedBy: null },
    { ...first, replacedBy: second.id },
  ]);
  expect(await chief.call(calls.listMonthlyIssues, {})).toEqual([]);
  expect(await causeOf(chief, calls.issueReport, { period: '2026' })).toMatch(/^400 .*not over/);
});
