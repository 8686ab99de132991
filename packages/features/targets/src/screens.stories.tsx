import { getTargets, type Progress, saveTargets } from '@evcs/contract/targets';
import { targetMetrics } from '@evcs/domain/targets';
import { answer, sampleAnswers, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { TargetGrid } from './grid/target-grid.tsx';
import { ProgressPage } from './progress-page.tsx';
import { TargetsPanel } from './targets-panel.tsx';

const regions = [
  { regionCode: '330000', regionName: '浙江省', level: 'province', parentCode: null },
  { regionCode: '330100', regionName: '杭州市', level: 'city', parentCode: '330000' },
  { regionCode: '330400', regionName: '嘉兴市', level: 'city', parentCode: '330000' },
] as const;
const unset = {
  target: null,
  baseline: 100,
  actual: 125,
  completion: null,
  pace: null,
  gap: null,
  monthlyPace: null,
  partsTarget: null,
};
const behind = {
  target: 200,
  completion: 0.25,
  pace: 'farBehind',
  gap: 75,
  monthlyPace: 13,
  partsTarget: 150,
} as const;
const items = regions.flatMap((region) =>
  targetMetrics.map((metric): Progress => ({
    ...region,
    metric,
    ...unset,
    ...(metric === 'publicPiles' && region.regionCode !== '330100' && behind),
  })),
);
const saved = fn(() => ({}));

export default {
  title: 'features/Targets',
  component: ProgressPage,
  beforeEach: serve(
    answer(getTargets, () => ({ year: 2026, version: 4, asOf: '2026-07-01', elapsed: 0.5, items })),
    answer(saveTargets, saved),
    ...sampleAnswers(),
  ),
} satisfies Meta;

export const ByRegion: StoryObj = {
  async play({ canvas }) {
    await expect(await canvas.findByRole('row', { name: /嘉兴市/ })).toHaveTextContent(
      '25.0%明显滞后2001001257513',
    );
    await expect(canvas.getByRole('row', { name: /杭州市/ })).toHaveTextContent('未设目标');
    await canvas.findByText('下级目标合计 150，与浙江省的目标 200 不一致。');
    await canvas.findByRole('link', { name: '嘉兴市 25.0%' });
  },
};

export const OnAHomePage: StoryObj = {
  render: () => <TargetsPanel />,
  async play({ canvas }) {
    await expect(await canvas.findByRole('listitem')).toHaveTextContent(
      '公共充电桩（台）新增 25 / 10025.0%',
    );
  },
};

export const PastingFromExcel: StoryObj = {
  render: () => <TargetGrid />,
  async play({ canvas, userEvent }) {
    const cell = (name: string) => canvas.findByRole('textbox', { name });
    await userEvent.click(await cell('杭州市 公共充电桩（台）'));
    await userEvent.paste('1\n2\n3\n');
    await canvas.findByText(/未粘贴：“3”/);
    await userEvent.paste('1,200\t30\r\n800\t\r\n');
    // Rows with names, under a header, go by those wherever the cursor is.
    await userEvent.paste('地区\t高速服务区充电站\n嘉兴\t9\n');
    await userEvent.click(canvas.getByRole('button', { name: '保存（4）' }));
    await waitFor(() =>
      expect(saved).toHaveBeenLastCalledWith({
        year: expect.any(Number),
        version: 4,
        items: [
          { regionCode: '330100', metric: 'publicPiles', target: '1,200' },
          { regionCode: '330100', metric: 'dcConnectors', target: '30' },
          { regionCode: '330400', metric: 'publicPiles', target: '800' },
          { regionCode: '330400', metric: 'motorwayStations', target: '9' },
        ],
      }),
    );
  },
};
