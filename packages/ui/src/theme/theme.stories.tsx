import { Button, Group, Text, TextInput } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Card } from '../card/card.tsx';
import { RecordLink } from '../page/page-link.tsx';
import { CopyableId } from '../values/copyable-id.tsx';
import { StatusBadge } from '../values/status-badge.tsx';

const tones = ['neutral', 'info', 'success', 'warning', 'danger'] as const;

/** Every colour that carries text, so that axe checks each theme's contrast in both schemes. */
const Swatches = () => (
  <Card title="主题" note="Theme">
    <Group p={8} bg="var(--evcs-menu-bg)" bdrs={8}>
      <Text p={8} bdrs={6} bg="var(--evcs-menu-active-bg)" c="var(--evcs-menu-active-text)">
        首页
      </Text>
      <Text p={8} bdrs={6} bg="var(--evcs-menu-hover-bg)" c="var(--evcs-menu-text)">
        充电设施
      </Text>
      <Text p={8} c="var(--evcs-menu-text)">
        统计分析
      </Text>
    </Group>
    <Group mt={16}>
      <Button>保存</Button>
      <Button variant="default">取消</Button>
      <Button variant="light">导出</Button>
      <Text p={8} bg="var(--evcs-accent-bg)">
        <RecordLink kind="station" id="1">
          示例充电站
        </RecordLink>
      </Text>
      <Text p={8} bg="var(--evcs-page-bg)" c="dimmed">
        次要文字
      </Text>
      <CopyableId value="MA0000001" />
      {tones.map((tone) => (
        <StatusBadge key={tone} tone={tone}>
          {tone}
        </StatusBadge>
      ))}
      <TextInput label="名称" error="不能为空" />
    </Group>
  </Card>
);

export default { title: 'ui/Theme', component: Swatches } satisfies Meta;

export const Default: StoryObj = {};
export const DefaultDark: StoryObj = { globals: { colorScheme: 'dark' } };
export const Ocean: StoryObj = { globals: { themeName: 'ocean' } };
export const OceanDark: StoryObj = { globals: { themeName: 'ocean', colorScheme: 'dark' } };
export const Green: StoryObj = { globals: { themeName: 'green' } };
export const GreenDark: StoryObj = { globals: { themeName: 'green', colorScheme: 'dark' } };
export const White: StoryObj = { globals: { themeName: 'white' } };
export const WhiteDark: StoryObj = { globals: { themeName: 'white', colorScheme: 'dark' } };
export const Red: StoryObj = { globals: { themeName: 'red' } };
export const RedDark: StoryObj = { globals: { themeName: 'red', colorScheme: 'dark' } };
