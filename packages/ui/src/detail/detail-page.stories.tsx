import { getStation, listStations } from '@evcs/contract/assets';
import { stationStatus, stationType } from '@evcs/domain/enums';
import { Button } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../card/card.tsx';
import { RelatedList } from '../list/list-page.tsx';
import { sampleAnswers } from '../testing/samples.ts';
import { serve } from '../testing/serve.ts';
import { StatusBadge } from '../values/status-badge.tsx';
import { DetailPage } from './detail-page.tsx';
import { Sections } from './sections.tsx';
import { Timeline } from './timeline.tsx';

const Nearby = ({ cityCode }: { cityCode: string | undefined }) => (
  <RelatedList
    endpoint={listStations}
    title="同城充电站"
    fixed={{ cityCode }}
    columns={(column) => [
      column.text('name', '名称'),
      column.place(),
      column.number('pileCount', '充电桩'),
    ]}
    emptyHint="同城没有其他充电站。"
  />
);

const Station = () => (
  <DetailPage
    endpoint={getStation}
    name={({ name }) => name}
    subtitle={({ operatorName }) => operatorName}
    status={({ status }) => (
      <StatusBadge tone={stationStatus.tone(status)}>{stationStatus.label(status).zh}</StatusBadge>
    )}
    actions={() => <Button>评定星级</Button>}
    figures={({ pileCount, connectorCount, ratedKw }) => [
      { label: '充电桩', value: pileCount, unit: '台' },
      { label: '充电枪', value: connectorCount, unit: '个' },
      { label: '额定总功率', value: ratedKw, unit: 'kW' },
    ]}
    fields={(field) => [
      field.id('stationId', '充电站编码'),
      field.enumeration('type', '站点类型', stationType),
      field.place(),
      field.text('address', '地址'),
      field.time('updatedAt', '更新时间'),
    ]}
  >
    {({ cityCode, updatedAt }) => (
      <>
        <Sections
          sections={[
            {
              key: 'nearby',
              label: '同城充电站',
              content: <Nearby cityCode={cityCode ?? undefined} />,
            },
          ]}
        />
        <Card title="变更记录">
          <Timeline
            events={[
              { at: updatedAt, title: '投入运营', tone: 'success' },
              { at: '2025-05-20T09:30:00+08:00', title: '首次上报', detail: '文件导入' },
            ]}
          />
        </Card>
      </>
    )}
  </DetailPage>
);

export default {
  title: 'ui/Detail page',
  component: Station,
  beforeEach: serve(...sampleAnswers(9)),
} satisfies Meta;

export const Found: StoryObj = {
  parameters: { frame: { query: { id: '3' } } },
  async play({ canvas }) {
    await canvas.findByText('共 3 条');
    await expect(canvas.getByTestId('tab').dataset.title).toBe('示例充电站 3');
    await expect(canvas.getByText('地址').nextSibling).toHaveTextContent('—');
  },
};

export const NotFound: StoryObj = {
  parameters: { frame: { query: { id: '404' } } },
  async play({ canvas }) {
    await expect(await canvas.findByText('未找到该记录')).toBeVisible();
  },
};
