import { sampleAnswers, serve } from '@evcs/ui/testing';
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
