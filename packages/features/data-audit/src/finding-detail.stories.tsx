import {
  type AuditFindingDetail,
  clearAuditFinding,
  getAuditFinding,
  listAuditedOrders,
} from '@evcs/contract/audit-findings';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { FindingDetail } from './finding-detail.tsx';

const at = (time: string) => `2026-06-01T${time}:00+08:00`;
const totals = { orders: 1, energyKwh: '20.000' };

const finding: AuditFindingDetail = {
  id: '1',
  version: 3,
  rule: 'overlap',
  status: 'open',
  month: '2026-06',
  stationId: 'S1',
  station: { id: '1', name: '示例充电站' },
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  cityCode: '330100',
  cityName: '杭州市',
  countyCode: '330106',
  countyName: '西湖区',
  summary: '同一充电枪上的订单时间重叠，最长 30 分钟',
  ...totals,
  latest: null,
  notice: null,
  foundAt: at('12:00'),
  twin: null,
  history: [{ at: at('12:00'), event: 'found', actor: null, reason: null, ...totals }],
  evidence: {
    rule: 'overlap',
    overMinutes: 5,
    cases: [
      {
        connector: { id: '1', code: 'S1-1-1' },
        first: { id: '1', orderNo: 'A1', startTime: at('09:00'), endTime: at('10:00') },
        order: { id: '2', orderNo: 'A2', startTime: at('09:30'), endTime: at('10:30') },
        seconds: 1800,
      },
    ],
  },
};

const cleared = fn(() => null);

const showing = (changes: Partial<AuditFindingDetail>): StoryObj => ({
  parameters: {
    frame: { query: { id: '1' }, permissions: ['audit-finding:read', 'audit-finding:decide'] },
  },
  beforeEach: serve(
    answer(getAuditFinding, () => ({ ...finding, ...changes })),
    answer(listAuditedOrders, () => ({ items: [], total: 0, totalCapped: false })),
    answer(clearAuditFinding, cleared),
  ),
});

export default { title: 'features/Audit finding', component: FindingDetail } satisfies Meta;

export const Open: StoryObj = {
  ...showing({}),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByText('30.00 分钟 > 5 分钟')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: '排除疑点' }));
    const form = within(await screen.findByRole('dialog'));
    await userEvent.type(form.getByLabelText(/原因/), '已核实');
    await userEvent.click(form.getByRole('button', { name: '排除疑点' }));
    await waitFor(() =>
      expect(cleared).toHaveBeenCalledWith({ id: '1', version: 3, reason: '已核实' }),
    );
  },
};

export const ConfirmedWithLateBills: StoryObj = {
  ...showing({ status: 'confirmed', latest: { orders: 2, energyKwh: '45.000' } }),
  async play({ canvas }) {
    await expect(await canvas.findByText(/45\.000 kWh/)).toBeVisible();
    await expect(canvas.queryByRole('button', { name: '排除疑点' })).toBeNull();
  },
};
