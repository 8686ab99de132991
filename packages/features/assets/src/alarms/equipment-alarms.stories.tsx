import { type EquipmentAlarm, listEquipmentAlarms } from '@evcs/contract/equipment-alarms';
import { answer, sampleAnswers, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { AssetAlarms } from './equipment-alarms.tsx';

export default { title: 'assets/Equipment alarms' } satisfies Meta;

const open: EquipmentAlarm = {
  id: '2',
  operatorId: 'DEMO00001',
  operatorName: '示例运营商',
  cityCode: '330100',
  cityName: '杭州市',
  countyCode: '330106',
  countyName: '西湖区',
  station: { id: '1', name: '示例充电站' },
  pile: { id: '1', name: 'P001' },
  connector: null,
  stationId: 'S001',
  pileId: 'P001',
  connectorId: 'P001-9',
  code: '101',
  type: 2,
  level: 1,
  note: '漏电保护动作',
  raisedAt: '2026-06-15T09:00:00+08:00',
  clearedAt: null,
};
const cleared = {
  ...open,
  id: '1',
  level: 3,
  note: '风扇转速低',
  connectorId: null,
  clearedAt: '2026-06-15T09:20:00+08:00',
};

export const OfAStation: StoryObj = {
  render: () => <AssetAlarms station="1" />,
  parameters: { frame: { permissions: ['station:read', 'equipment-alarm:read'] } },
  beforeEach: serve(
    answer(listEquipmentAlarms, ({ state }) => {
      const items = state === 'open' ? [open] : [open, cleared];
      return { items, total: items.length, totalCapped: false };
    }),
    ...sampleAnswers(),
  ),
  async play({ canvas }) {
    await canvas.findByText('1 条未解除');
    // The connector is not in the register, so its id is no link.
    await expect((await canvas.findByText('P001-9')).closest('a')).toBeNull();
    await expect(canvas.getAllByRole('link', { name: 'P001' })).toHaveLength(2);
  },
};
