import { type IdleConnector, listLongOffline } from '@evcs/contract/availability';
import { connectorStatus } from '@evcs/domain/enums';
import { Sections } from '@evcs/ui';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { idleSections } from './idle-sections.tsx';

export default { title: 'features/Idle connectors' } satisfies Meta;

const offline = (connectorId: string, stillCharging: boolean): IdleConnector => ({
  id: connectorId,
  connectorId,
  station: { id: '1', name: '示例充电站' },
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  cityCode: '330100',
  cityName: '杭州市',
  countyCode: null,
  countyName: null,
  status: connectorStatus.code.fault,
  since: '2026-06-05T09:00:00+08:00',
  days: 10,
  stillCharging,
});

export const StillCharging: StoryObj = {
  render: () => <Sections sections={idleSections({})} />,
  beforeEach: serve(
    answer(listLongOffline, () => ({
      items: [offline('C1', true), offline('C2', false)],
      total: 2,
      totalCapped: false,
    })),
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('row', { name: /C1/ })).toHaveTextContent('仍在充电');
    await expect(canvas.getByRole('row', { name: /C2/ })).not.toHaveTextContent('仍在充电');
  },
};
