import { listStations } from '@evcs/contract/assets';
import { answer, sampleAnswers, sampleStation, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { StationList } from './station-list.tsx';

export default { title: 'features/Station list', component: StationList } satisfies Meta;

export const DeclaredPiles: StoryObj = {
  beforeEach: serve(...sampleAnswers()),
  async play({ canvas }) {
    const row = (await canvas.findByText('示例充电站 2')).closest('tr');
    await expect(row).toHaveTextContent('申报 2——');
  },
};

export const NotInService: StoryObj = {
  beforeEach: serve(
    answer(listStations, () => ({
      items: [sampleStation(1), { ...sampleStation(3), service: 'retired' as const }],
      total: 2,
      totalCapped: false,
      totals: {
        stations: 1,
        notInService: 1,
        piles: 1,
        declaredPiles: 0,
        connectors: 2,
        ratedKw: 120,
      },
    })),
    ...sampleAnswers(),
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('row', { name: /示例充电站 3/ })).toHaveTextContent(
      '已退出',
    );
    await expect(canvas.getByText('未在运').closest('div')).toHaveTextContent('1 座');
  },
};
