import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { serve } from '../testing/index.ts';
import { Concerns } from './concerns.tsx';
import { RegionMap } from './region-map.tsx';

export default { title: 'ui/Places and concerns', beforeEach: serve() } satisfies Meta;

export const ARegionIsALink: StoryObj = {
  render: () => (
    <RegionMap
      code="330000"
      title="各地市"
      regions={[{ code: '330400', value: '82%', tone: 'warning', href: '#/jiaxing' }]}
      legend={[{ label: '略有滞后', tone: 'warning' }]}
    />
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('link', { name: '嘉兴市 82%' })).toHaveAttribute(
      'href',
      '#/jiaxing',
    );
  },
};

export const EachReasonIsALink: StoryObj = {
  render: () => (
    <Concerns
      title="需要关注"
      items={[
        {
          key: '1',
          name: '嘉兴市',
          reasons: [{ text: '2 份整改逾期', tone: 'danger', href: '#/overdue' }],
        },
      ]}
    />
  ),
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: '2 份整改逾期' })).toHaveAttribute(
      'href',
      '#/overdue',
    );
  },
};
