import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Card, CardSplit } from '../card/card.tsx';
import { Ranking } from './ranking.tsx';
import { TrendChart } from './trend-chart.tsx';

export default { title: 'ui/Charts' } satisfies Meta;

export const TrendAndRanking: StoryObj = {
  render: () => (
    <CardSplit>
      <Card title="充电趋势">
        <TrendChart
          title="充电趋势"
          periods={['2026-01', '2026-02', '2026-03', '2026-04']}
          series={[
            {
              label: '充电量',
              unit: 'kWh',
              kind: 'bar',
              values: ['41200.500', '38900.250', null, '52750.000'],
            },
            { label: '订单数', unit: '单', kind: 'line', values: [2510, 2370, 2840, 3220] },
          ]}
        />
      </Card>
      <Card title="地市排名" note="kWh">
        <Ranking
          title="地市排名"
          items={[
            { key: '330400', name: '嘉兴市', value: '5000.000' },
            { key: '330100', name: '杭州市', value: '15000.000', href: '#/orders' },
            { key: 'unknown', name: '未知地区', value: null },
          ]}
        />
      </Card>
    </CardSplit>
  ),
  async play({ canvas, canvasElement }) {
    await expect(canvas.getAllByRole('listitem').map((item) => item.textContent)).toEqual([
      '1杭州市1.50万75.0%',
      '2嘉兴市5,00025.0%',
      '未知地区——',
    ]);
    await waitFor(
      () => expect(canvasElement.querySelectorAll('.recharts-bar-rectangle path')).toHaveLength(3),
      { timeout: 20_000 },
    );
  },
};

export const LinkedColumns: StoryObj = {
  render: () => (
    <Card title="充电趋势">
      <TrendChart
        title="充电趋势"
        periods={['2026-01-01', '2026-01-02', '2026-01-03']}
        series={[{ label: '订单数', unit: '单', kind: 'bar', values: [1200, null, 2400] }]}
        hrefs={['#/orders', undefined, '#/orders']}
      />
    </Card>
  ),
  async play({ canvas, canvasElement }) {
    const link = await canvas.findByRole('link', { name: /2026-01-03/ }, { timeout: 20_000 });
    await expect(link).toHaveAttribute('href', '#/orders');
    await expect(canvas.getAllByRole('link')).toHaveLength(2);
    await waitFor(() =>
      expect(canvasElement.querySelectorAll('.recharts-bar-rectangle path')).toHaveLength(2),
    );
    link.focus();
    await waitFor(() => expect(canvas.getByText(/^2,400/, { selector: 'b' })).toBeVisible());
  },
};
