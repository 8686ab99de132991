import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../card/card.tsx';
import { LocalTable } from './local-table.tsx';

export default { title: 'ui/Local table' } satisfies Meta;

interface Department extends Record<string, unknown> {
  name: string;
  children: Department[];
}
const department = (name: string, ...children: Department[]): Department => ({ name, children });

export const Tree: StoryObj = {
  render: () => (
    <Card flush title="部门">
      <LocalTable
        title="部门"
        rows={[
          department('省中心', department('运营部', department('结算组')), department('监管部')),
        ]}
        rowKey={({ name }) => name}
        childrenOf={({ children }) => children}
        extraRows={1}
        columns={(column) => [column.custom('name', '名称', ({ name }) => name)]}
      />
    </Card>
  ),
  async play({ canvas, userEvent }) {
    const names = () => canvas.getAllByRole('cell').map((cell) => cell.textContent);
    await expect(names()).toEqual(['省中心', '运营部', '结算组', '监管部']);
    await userEvent.click(canvas.getByRole('button', { description: '运营部' }));
    await expect(names()).toEqual(['省中心', '运营部', '监管部']);
    await expect(canvas.getByRole('region')).toHaveStyle({
      maxHeight: `${innerHeight - 291 - 60}px`,
    });
  },
};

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
