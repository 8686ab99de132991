import { getPulls, type LinkStep, type Pull, testLink } from '@evcs/contract/pulls';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { LinkTools } from './link-tools.tsx';

export default {
  title: 'Operators/Link tools',
  render: () => <LinkTools operatorId="DEMO00001" calls={[]} />,
} satisfies Meta;

const at = '2026-06-15T11:07:00+08:00';
const pulled = { attemptedAt: at, succeededAt: at, cause: null, lacking: null };
const plain = { otherDialect: null, unreadFields: [] };
const denied = '对方未签发令牌（FailReason 2）：请检查 OperatorID 和 OperatorSecret';
const same = (text: string) => ({ zh: text, en: text });

export const WrongSecret: StoryObj = {
  parameters: { frame: { permissions: ['link:read', 'link:test'] } },
  beforeEach: serve(
    answer(getPulls, () => ({
      obstacle: null,
      isTesting: true,
      pulls: [
        { ...pulled, kind: 'changedStations', state: 'succeeded', count: 2 },
        { ...pulled, kind: 'allStations', state: 'succeeded', count: 48 },
        { ...pulled, kind: 'statuses', state: 'failed', count: null, cause: denied },
        { ...pulled, kind: 'statistics', state: 'succeeded', count: 48 },
      ] satisfies Pull[],
    })),
    answer(testLink, (): LinkStep[] => [
      {
        ...plain,
        step: 'address',
        result: 'passed',
        detail: same('https://example.com/evcs/v1'),
        durationMs: 4,
      },
      { ...plain, step: 'token', result: 'failed', detail: same(denied), durationMs: 61 },
      { ...plain, step: 'stations', result: 'skipped', detail: null, durationMs: null },
      { ...plain, step: 'status', result: 'skipped', detail: null, durationMs: null },
    ]),
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /测试连接|Test link/ }));
    await canvas.findByText('61 ms');
    await expect(canvas.getAllByRole('listitem')[1]).toHaveTextContent(denied);
  },
};
