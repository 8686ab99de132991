import { stationStatus } from '@evcs/domain/enums';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { usePage } from '../page/page-context.ts';
import { sampleAnswers } from '../testing/samples.ts';
import { serve } from '../testing/serve.ts';
import { FilterBar } from './filter-bar.tsx';
import { changeQuery } from './filter.ts';
import { filter } from './filters.tsx';

function EveryFilter() {
  const { query, setQuery } = usePage();
  return (
    <FilterBar
      filters={[
        filter.search('名称'),
        ...filter.where(),
        filter.enumeration('status', '站点状态', stationStatus),
        filter.dayRange('投运日期'),
        filter.station(),
      ]}
      query={query}
      onChange={(change) => setQuery(changeQuery(query, change))}
      onReset={() => setQuery({})}
    />
  );
}

export default {
  title: 'ui/Filter bar',
  component: EveryFilter,
  beforeEach: serve(...sampleAnswers()),
} satisfies Meta;

export const InUse: StoryObj = {
  parameters: { frame: { query: { cityCode: '330100', from: '2026-01-01', station: '7' } } },
  async play({ canvas }) {
    await expect(await canvas.findByDisplayValue(/示例充电站 7/)).toBeVisible();
  },
};
