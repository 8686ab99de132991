import { getAvailability, getOnlineRate } from '@evcs/contract/availability';
import { getReport, listHolidays, listIssuedReports } from '@evcs/contract/reports';
import { getAnalysis, getStats } from '@evcs/contract/stats';
import { periodKeysBetween } from '@evcs/domain/time';
import { answer, sampleAnswers, sampleUsage, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { GovernmentHome } from './home/government-home.tsx';
import { OperationsHome } from './home/operations-home.tsx';
import { ReportPage } from './report/report-page.tsx';
import { getAttention, getOverview } from '@evcs/contract/overview';
import { CityHourStats, CityMonthStats } from './period-pages.tsx';
import { getLoad } from '@evcs/contract/load';
import { getPrices, getPriceSpread } from '@evcs/contract/prices';
import { LoadPage } from './load/load-page.tsx';
import { PricesPage } from './prices/prices-page.tsx';
import { RankingPage } from './ranking/ranking-page.tsx';
import type { OutputOf } from '@evcs/contract/endpoint';

const changes = {
  orders: 0.1,
  energyKwh: 0.25,
  chargingHours: 0,
  electricityFee: null,
  serviceFee: null,
  totalAmount: -0.05,
  stations: 0,
  piles: 0.5,
  connectors: 0.5,
  ratedKw: null,
  base: { from: '2020-11-01', to: '2020-11-30', until: '2020-12-01T00:00:00+08:00' },
};
const totals = {
  ...sampleUsage,
  stations: 2,
  piles: 6,
  declaredPiles: 0,
  connectors: 12,
  ratedKw: 720,
  stationsWithoutPiles: 0,
  pilesWithoutPower: 2,
  addedStations: 0,
  addedPiles: 2,
  averageKw: 12,
  timeUtilisation: 0.12,
  powerUtilisation: 0.04,
  countedShare: 1,
  ratedShare: 1,
  onPrevious: changes,
  onYearBefore: changes,
  availability: 0.97,
  unknownShare: 0.01,
};
const city = { ...totals, key: '330400', name: '嘉兴市' };
const county = { ...totals, key: '330402', name: '南湖区' };
const operator = { ...totals, key: 'MA0000001', name: '示例运营商' };

const station = { ...totals, key: '7', name: '示例一号站', subtitle: '示例运营商 · 嘉兴市' };
const notes = {
  likeForLike: {
    onPrevious: { orders: 0, energyKwh: 0.02, totalAmount: 0, joined: [operator], fellSilent: [] },
    onYearBefore: null,
  },
  lateOperators: [],
};
const prices = {
  orders: 82,
  energyKwh: '740.760',
  electricityPrice: '0.8000',
  servicePrice: '0.4000',
  totalPrice: '1.2000',
  electricityShare: 0.5,
  serviceShare: 0.5,
  totalShare: 1,
  valleyShare: 0.3,
  bandShare: 0.9,
};
const loadOf = (meanKw: number) => ({ meanKw, energyKwh: meanKw.toFixed(3) });
const loads = (kw: number) => ({
  ...loadOf(kw),
  workingDays: loadOf(kw),
  otherDays: loadOf(kw / 2),
});

const answers = [
  answer(getPrices, () => ({
    items: [{ ...city, ...prices }],
    total: 1,
    totals: prices,
    trend: ['2026-01', '2026-02'].map((period) => ({ ...prices, period })),
    bands: [{ ...prices, key: 'valley', name: '谷' }],
  })),
  answer(getPriceSpread, () => ({
    spread: {
      stations: 9,
      lowest: '1.1000',
      lowerQuartile: '1.1500',
      median: '1.2000',
      upperQuartile: '1.2500',
      highest: '2.4000',
      steps: [
        { from: '1.1000', stations: 8 },
        { from: '2.4000', stations: 1 },
      ],
    },
    outliers: [{ ...station, energyKwh: '500.000', totalPrice: '2.4000', onMedian: 1 }],
  })),
  answer(getLoad, () => ({
    items: Array.from({ length: 24 }, (_, hour) => ({ hour, ...loads(100 - Math.abs(13 - hour)) })),
    totals: loads(94),
    days: periodKeysBetween('day', '2026-09-28', '2026-10-04').map((day, at) => ({
      day,
      isWorkingDay: at < 3,
      holiday: at < 3 ? null : '国庆节',
      ...loadOf(50 + at),
    })),
  })),
  answer(getAnalysis, ({ by, period: size, from = '', to = '' }) => {
    const group =
      by === 'city' || by === 'county'
        ? { city, county }[by]
        : by === 'station'
          ? station
          : operator;
    const trend = periodKeysBetween(size, from, to).map((period) => ({ ...totals, period }));
    return {
      trend,
      items: trend.map((point) => ({ ...point, ...group })),
      groups: [group],
      total: 1,
      totals,
      ...notes,
    };
  }),
  answer(getStats, () => ({ trend: [], items: [], groups: [operator], total: 1, totals })),
  answer(getAvailability, () => ({ totals, trend: [], longOfflineDays: 7, zeroEnergyDays: 30 })),
  answer(getOnlineRate, () => ({ onlineRate: 0.98, unknownConnectors: 3 })),
  answer(listIssuedReports, () => []),
  answer(listHolidays, () => []),
  answer(getReport, (): OutputOf<typeof getReport> => ({
    period: '2026-Q1',
    from: '2026-01-01',
    to: '2026-03-31',
    title: '嘉兴市充电设施运行季报（2026年第一季度）',
    asOf: '2026-04-02T09:00:00+08:00',
    byline: '数据截至 2026-04-02 09:00',
    isRunning: false,
    sections: [
      {
        heading: '一、总体情况',
        isAppendix: false,
        blocks: [{ kind: 'paragraph', text: '截至2026年3月31日，在运充电站2座。' }],
      },
      {
        heading: '附表',
        isAppendix: true,
        blocks: [
          {
            kind: 'table',
            title: '表1 分区县运行情况',
            columns: [
              { header: '区县', kind: 'text' },
              { header: '充电量（kWh）', kind: 'kwh' },
            ],
            rows: [['南湖区', '1740.760']],
          },
        ],
      },
    ],
    draft: { problems: '', nextSteps: '', version: 1 },
    issued: null,
    latestIssue: {
      id: '1',
      period: '2026-Q1',
      title: '',
      issuedAt: '2026-04-01T09:00:00+08:00',
      issuedBy: 'gov',
      replacedBy: null,
    },
  })),
  answer(getOverview, (): OutputOf<typeof getOverview> => ({
    from: '2020-12-01',
    to: '2020-12-30',
    name: '嘉兴市',
    isEmpty: false,
    totals,
    days: periodKeysBetween('day', '2020-12-01', '2020-12-30').map((day, at) => ({
      day,
      energyKwh: `${20 + (at % 7)}.000`,
      totalAmount: '30.00',
      availability: 0.97,
    })),
    ...notes,
    parts: 'county',
    places: [county],
    counties: [county],
    rank: { among: '浙江省', of: 11, byEnergy: 3, byAvailability: 9 },
  })),
  answer(getAttention, (): OutputOf<typeof getAttention> => ({
    from: '2020-12-01',
    to: '2020-12-30',
    items: [{ ...county, kind: 'county', reasons: [{ cause: 'overdue', text: '2 份整改逾期' }] }],
  })),
];

export default {
  title: 'features/Statistics',
  component: CityMonthStats,
  beforeEach: serve(...answers, ...sampleAnswers()),
} satisfies Meta;

export const RowLinksToItsOrders: StoryObj = {
  parameters: { frame: { query: { from: '2020-12-30', to: '2021-01-15' } } },
  async play({ canvas }) {
    const row = (await canvas.findByRole('cell', { name: '2020-12' })).closest('tr')!;
    await expect(row.querySelector('a[href*=orderList]')).toHaveAttribute(
      'href',
      '#/orderList?from=2020-12-30&to=2020-12-31&cityCode=330400',
    );
  },
};

export const NarrowedHourLinksToItsOrders: StoryObj = {
  render: () => <CityHourStats />,
  parameters: { frame: { query: { from: '2020-12-30', to: '2020-12-30', siteKind: '1' } } },
  async play({ canvas }) {
    const row = (await canvas.findByRole('cell', { name: '2020-12-30 23:00' })).closest('tr')!;
    await expect(row.querySelector('a[href*=orderList]')).toHaveAttribute(
      'href',
      '#/orderList?from=2020-12-30&to=2020-12-30&siteKind=1&cityCode=330400&hour=2020-12-30T23',
    );
  },
};

export const CityOpensIntoCounties: StoryObj = {
  parameters: { frame: { query: { cityCode: '330400', from: '2020-12-01', to: '2021-01-31' } } },
  async play({ canvas }) {
    await expect(await canvas.findByRole('list', { name: '区县排名' })).toHaveTextContent('南湖区');
    await expect(canvas.getAllByRole('cell', { name: '南湖区' })).toHaveLength(2);
  },
};

export const BadDateInTheLink: StoryObj = {
  parameters: { frame: { query: { from: 'yesterday' } } },
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('统计日期“yesterday”');
    await userEvent.click(canvas.getByRole('button', { name: '清除有误的条件' }));
    await canvas.findByRole('list', { name: '地市排名' });
  },
};

export const Home: StoryObj = {
  render: () => <OperationsHome />,
  async play({ canvas }) {
    await expect(await canvas.findByRole('list', { name: '运营商排名' })).toHaveTextContent(
      '示例运营商',
    );
  },
};

export const HomeWithoutStatistics: StoryObj = {
  ...Home,
  parameters: { frame: { permissions: ['station:read'] } },
  async play({ canvas }) {
    await expect(await canvas.findByText('45')).toBeVisible();
    await expect(canvas.queryByText('近 30 天')).toBeNull();
  },
};

export const CityOfficialsHome: StoryObj = {
  render: () => <GovernmentHome />,
  async play({ canvas }) {
    await canvas.findByText('充电量浙江省第 3 / 11');
    await expect(await canvas.findByRole('link', { name: '2 份整改逾期' })).toHaveAttribute(
      'href',
      '#/rectificationList?countyCode=330402&view=overdue',
    );
    await expect(await canvas.findByRole('list', { name: '区县排名' })).toHaveTextContent('南湖区');
  },
};

export const Report: StoryObj = {
  render: () => <ReportPage />,
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole('row', { name: /南湖区/ })).toHaveTextContent('1,740.760');
    await userEvent.click(canvas.getByRole('button', { name: '签发' }));
    await expect(await screen.findByRole('dialog')).toHaveTextContent('标记为已被替代');
  },
};

export const StationRanking: StoryObj = {
  render: () => <RankingPage />,
  async play({ canvas }) {
    await expect(await canvas.findByRole('row', { name: /示例一号站/ })).toHaveTextContent(
      '740.760',
    );
    await expect(canvas.getByRole('note')).toHaveTextContent(
      '2020-11-01 – 2020-11-30 · 同口径充电量 +2.0% · 新接入：示例运营商',
    );
  },
};

export const Prices: StoryObj = {
  render: () => <PricesPage />,
  async play({ canvas }) {
    await expect(await canvas.findByRole('row', { name: /示例一号站/ })).toHaveTextContent(
      '+100.0%',
    );
    await expect(canvas.getByRole('group', { name: '电费单价' })).toHaveTextContent('50.0%');
  },
};

export const Load: StoryObj = {
  render: () => <LoadPage />,
  async play({ canvas }) {
    await canvas.findByRole('link', { name: '2026-10-01 国庆节 53.000 kWh' });
    await expect(canvas.getByRole('group', { name: '最高时段' })).toHaveTextContent(
      '13:00 – 14:00',
    );
  },
};
