import { Box, Flex, Group, Stack, Text } from '@mantine/core';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Card, CardStack } from '../card/card.tsx';

export default {
  title: 'Foundations',
  parameters: { frame: { padded: false } },
  decorators: (Page) => (
    <Box p={16}>
      <Page />
    </Box>
  ),
} satisfies Meta;

const named = (prefix: string, names: string) => names.split(' ').map((name) => prefix + name);

const colours = {
  Accent: named('--mantine-color-accent-', '0 1 2 3 4 5 6 7 8 9'),
  Surfaces: named('--evcs-', 'page-bg card-bg subtle-bg border menu-bg menu-active-bg'),
  Tones: named('--evcs-', 'neutral info success warning danger').flatMap((tone) => [
    tone,
    `${tone}-bg`,
  ]),
  Charts: named('--evcs-chart-', '1 2 3'),
};

const type = [
  ['Key figure', 28, 600],
  ['Page title', 20, 600],
  ['Card title', 15, 600],
  ['Text', 14, 400],
  ['Label', 13, 400],
  ['Footnote', 12, 400],
] as const;

const sizes = [
  ['Radius of a control', 6],
  ['Radius of a card', 8],
  ['Padding and gaps', 16],
  ['Control, tab bar', 36],
  ['Table row, menu item', 40],
  ['Header', 52],
  ['Side bar', 224],
] as const;

export const ColoursTypeAndSpacing: StoryObj = {
  render: () => (
    <CardStack>
      {Object.entries(colours).map(([title, variables]) => (
        <Card key={title} title={title}>
          <Flex wrap="wrap" gap={12}>
            {variables.map((variable) => (
              <Box key={variable} w={100}>
                <Box h={40} bg={`var(${variable})`} bd="1px solid var(--evcs-border)" bdrs={6} />
                <Text fz="xs" c="dimmed">
                  {variable.replace(/^--(evcs|mantine-color)-/, '')}
                </Text>
              </Box>
            ))}
          </Flex>
        </Card>
      ))}
      <Card title="Type" note="px / weight">
        {type.map(([use, size, weight]) => (
          <Group key={use} align="baseline">
            <Text w={200} c="dimmed">{`${use}: ${size} / ${weight}`}</Text>
            <Text fz={size} fw={weight}>
              充电量 Energy 1,234.567
            </Text>
          </Group>
        ))}
      </Card>
      <Card title="Spacing" note="px">
        <Stack gap={8}>
          {sizes.map(([use, size]) => (
            <Group key={use}>
              <Text w={200} c="dimmed">{`${use}: ${size}`}</Text>
              <Box w={size} h={12} bg="var(--evcs-accent)" />
            </Group>
          ))}
        </Stack>
      </Card>
    </CardStack>
  ),
};
