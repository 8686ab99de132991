import { getStats } from '@evcs/contract/stats';
import { periodKeysBetween } from '@evcs/domain/time';
import { answer, sampleAnswers, sampleUsage, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { CityMonthStats } from './screens.tsx';
import { StatsOverview } from './stats-overview.tsx';

const stats = answer(getStats, ({ by, period: size, from, to }) => {
  const group =
    by === 'county' ? { key: '330402', name: '南湖区' } : { key: '330400', name: '嘉兴市' };
  const trend = periodKeysBetween(size, from, to).map((period) => ({ ...sampleUsage, period }));
  return {
    trend,
    items: trend.map((point) => ({ ...point, ...group })),
    groups: [{ ...sampleUsage, ...group }],
    totals: sampleUsage,
  };
});

export default {
  title: 'features/Statistics',
  component: CityMonthStats,
  beforeEach: serve(stats, ...sampleAnswers()),
} satisfies Meta;

export const RowLinksToItsOrders: StoryObj = {
  parameters: { frame: { query: { from: '2020-12-30', to: '2021-01-15' } } },
  async play({ canvas }) {
    const row = (await canvas.findByRole('cell', { name: '2020-12' })).closest('tr')!;
    await expect(row.querySelector('a')).toHaveAttribute(
      'href',
      '#/orderList?from=2020-12-30&to=2020-12-31&cityCode=330400',
    );
  },
};

export const CityOpensIntoCounties: StoryObj = {
  parameters: { frame: { query: { cityCode: '330400' } } },
  async play({ canvas }) {
    await expect(await canvas.findByRole('list', { name: '区县排名' })).toHaveTextContent('南湖区');
    await expect(canvas.getAllByRole('cell', { name: '南湖区' })).toHaveLength(12);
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
  render: () => <StatsOverview />,
  async play({ canvas }) {
    await expect(await canvas.findByRole('list', { name: '地市排名' })).toHaveTextContent('嘉兴市');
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
