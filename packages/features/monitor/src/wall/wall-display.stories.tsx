import { getStationMap } from '@evcs/contract/maps';
import { getSite } from '@evcs/contract/site';
import { getBusiestStations, getStats } from '@evcs/contract/stats';
import { periodKeysBetween } from '@evcs/domain/time';
import { answer, sampleAnswers, sampleUsage, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { sampleStations } from '../station-map/sample-stations.ts';
import { WallDisplay } from './wall-display.tsx';

export default { title: 'monitor/Wall display', component: WallDisplay } satisfies Meta;

const provinceName = { zh: '浙江省', en: 'Zhejiang' };
const copyright = { zh: '示例单位', en: 'Example' };

export const Today: StoryObj = {
  beforeEach: [
    serve(
      answer(getSite, () => ({
        provinceCode: '330000',
        provinceName,
        copyright,
        version: '1.0.0',
        demo: null,
      })),
      answer(getStats, ({ by, period: size, from = '', to = '' }) => ({
        items: [],
        trend: periodKeysBetween(size, from, to).map((period) => ({ ...sampleUsage, period })),
        groups: [{ ...sampleUsage, key: '330400', name: by === 'city' ? '嘉兴市' : '示例运营商' }],
        total: 1,
        totals: sampleUsage,
      })),
      answer(getBusiestStations, () => [{ id: '1', name: '示例充电站 1', energyKwh: '740.760' }]),
      answer(getStationMap, () => sampleStations),
      ...sampleAnswers(),
    ),
  ],
  async play({ canvas }) {
    await expect(await canvas.findByText('示例充电站 1', {}, { timeout: 20_000 })).toBeVisible();
    await expect((await canvas.findByText('今日充电量')).nextSibling).toHaveTextContent('741');
  },
};
