import type { Meta, StoryObj } from '@storybook/react-vite';
import { serve } from '@evcs/ui/testing';
import { expect, fn } from 'storybook/test';
import { StationPopup } from './station-popup.tsx';
import { readStations } from './stations.ts';

const name = '<img src=x> 示例充电站';
const [station] = readStations([
  ['1', name, null, null, 120, 30, 3, false, 6, 360, [2, 0, 1, 0, 1, 0]],
]);

export default {
  title: 'monitor/Station popup',
  render: () => <>{station && <StationPopup station={station} onClose={fn()} />}</>,
  beforeEach: serve(),
} satisfies Meta;

export const WithoutItsDetails: StoryObj = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('heading', { name })).toBeVisible();
    await expect(canvas.getByText('2 / 6')).toBeVisible();
    await expect(canvas.getByText('未知').nextSibling).toHaveTextContent('2');
  },
};
