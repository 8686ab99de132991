import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../card/card.tsx';
import { LocalTable } from './local-table.tsx';

export default { title: 'ui/Local table' } satisfies Meta;

export const SortsAmountsAsNumbers: StoryObj = {
  render: () => (
    <Card flush title="统计明细">
      <LocalTable
        title="统计明细"
        rows={[
          { name: '杭州市', amount: '1000.10' },
          { name: '嘉兴市', amount: '834.65' },
        ]}
        totals={{ name: '合计', amount: '1834.75' }}
        rowKey={({ name }) => name}
        columns={(column) => [column.text('name', '地市'), column.money('amount', '总金额')]}
      />
    </Card>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: '总金额（元）' }));
    const [, ...rows] = canvas.getAllByRole('row');
    await expect(rows.map((row) => row.textContent)).toEqual([
      '嘉兴市834.65',
      '杭州市1,000.10',
      '合计1,834.75',
    ]);
  },
};
