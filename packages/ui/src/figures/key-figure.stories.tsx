import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { sampleUsage } from '../testing/samples.ts';
import { KeyFigures } from './key-figure.tsx';
import { usageFigures } from './standard-figures.ts';

const meta = {
  title: 'ui/Key figures',
  component: KeyFigures,
  args: {
    figures: [
      {
        label: '充电量',
        value: '60441.936',
        unit: 'kWh',
        hint: '已入账订单的充电量之和。',
        change: { label: '环比', value: 0.124 },
      },
      {
        label: '总金额',
        value: '123456789.01',
        unit: '¥',
        change: { label: '同比', value: -0.031 },
        href: '#/orders',
      },
      { label: '服务费', value: null, unit: '¥', note: '1,878 单无金额' },
    ],
  },
} satisfies Meta<typeof KeyFigures>;
export default meta;
type Story = StoryObj<typeof meta>;

export const LargeAndUnknown: Story = {
  async play({ canvas }) {
    const figure = (name: string) => canvas.getByRole('group', { name });
    await expect(figure('充电量')).toHaveTextContent(/6\.04万 kWh.*\+12\.4%.*60,441\.936 kWh/);
    await expect(figure('总金额')).toHaveTextContent(/¥1\.23亿.*-3\.1%.*¥123,456,789\.01/);
    await expect(figure('服务费')).toHaveTextContent('服务费—1,878 单无金额');
  },
};

export const Usage: Story = {
  render: () => <KeyFigures figures={Object.values(usageFigures(sampleUsage))} />,
};
export const Dark: Story = { globals: { colorScheme: 'dark' } };
export const Loading: Story = { args: { loading: true } };
