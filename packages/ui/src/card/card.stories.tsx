import type { Meta, StoryObj } from '@storybook/react-vite';
import { Card, CardSplit, CardStack, SectionTitle } from './card.tsx';

export default { title: 'ui/Card' } satisfies Meta;

export const Dashboard: StoryObj = {
  render: () => (
    <CardStack>
      <SectionTitle note="近 30 天">运营情况</SectionTitle>
      <CardSplit>
        <Card title="充电量趋势" note="kWh">
          宽卡片
        </Card>
        <Card title="地市排名">窄卡片</Card>
      </CardSplit>
    </CardStack>
  ),
};
