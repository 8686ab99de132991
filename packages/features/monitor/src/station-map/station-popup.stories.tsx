import type { Meta, StoryObj } from '@storybook/react-vite';
import { serve } from '@evcs/ui/testing';
import { expect, fn } from 'storybook/test';
import { sampleStations } from './sample-stations.ts';
import { StationPopup } from './station-popup.tsx';
import { readStations } from './stations.ts';

const [station] = readStations(sampleStations);

export default {
  title: 'monitor/Station popup',
  render: () => <>{station && <StationPopup station={station} onClose={fn()} />}</>,
  beforeEach: serve(),
} satisfies Meta;

export const WithoutItsDetails: StoryObj = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('heading', { name: '充电站' })).toBeVisible();
    await expect(canvas.getByText('2 / 6')).toBeVisible();
    await expect(canvas.getByText('未知').nextSibling).toHaveTextContent('2');
  },
};
