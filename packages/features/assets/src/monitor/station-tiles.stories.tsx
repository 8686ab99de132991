import type { Connector } from '@evcs/contract/equipment';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { StationTiles } from './station-tiles.tsx';

const minutesAgo = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString();

const connectorWith = (status: number | null, index: number): Connector => ({
  version: 1,
  id: String(index),
  connectorId: `C${index}`,
  name: null,
  station: { id: '1', name: '示例充电站' },
  pile: { id: String(index >> 1), name: `P${index >> 1}` },
  operatorId: 'MA0000001',
  operatorName: '示例运营商',
  cityCode: '330100',
  cityName: '杭州市',
  countyCode: null,
  countyName: null,
  type: 4,
  equipmentType: 1,
  ratedKw: 60,
  inServiceOn: '2025-06-01',
  status,
  reportedStatus: 0,
  service: 'inService',
  unlisted: false,
  since: status === null ? null : minutesAgo(95),
  seenAt: minutesAgo(status === null ? 200 : 2),
  parkStatus: null,
  lockStatus: null,
  order: status === 3 ? { id: '7', soc: 64, energyKwh: '21.500' } : null,
  editable: false,
  details: {},
});

export default { title: 'features/Connector tiles' } satisfies Meta;

export const EveryState: StoryObj = {
  render: () => <StationTiles connectors={[3, 1, 2, 4, 255, 0, null].map(connectorWith)} />,
  async play({ canvas }) {
    const tile = (name: string) => canvas.findByRole('article', { name });
    await expect(await tile('C0')).toHaveTextContent(/充电中1 小时 35 分.*SOC 64% · 21.50 kWh/);
    await expect(await tile('C6')).toHaveTextContent(/^未知C6.*3 小时 20 分前上报/);
  },
};
