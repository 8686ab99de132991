import { listNotices } from '@evcs/contract/notices';
import { search } from '@evcs/contract/search';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { queryClient } from '../console-store.ts';
import { clearErrorLog, useErrorLog } from '../errors/error-log.ts';
import { useSession } from '../session/session-store.ts';
import { inSampleConsole, openSampleConsole, sampleSession } from '../testing/sample-console.tsx';
import { HeaderTools } from './header-tools.tsx';

const notice = {
  id: '1',
  kind: 'announcement',
  title: '系统维护通知',
  notice: '<p>平台将于<strong>周六 02:00</strong> 维护。<img src="x" onerror="void 0"></p>',
  link: { target: 'station', query: { id: '1' } },
  postedAt: '2026-06-15T09:30:00+08:00',
};
const hit = { kind: 'station', kindName: '充电站', value: '示例充电站', detail: 'S1 · 杭州市' };
const patiently = { timeout: 10_000 };

const meta = {
  ...inSampleConsole,
  title: 'Shell/Header tools',
  component: HeaderTools,
  args: { account: sampleSession.account },
  beforeEach: [
    openSampleConsole(),
    serve(
      answer(listNotices, () => ({ list: [notice], total: 1 })),
      answer(search, () => ({ list: [{ ...hit, links: [notice.link] }] })),
    ),
    () => {
      useSession.setState({ session: sampleSession });
      return () => queryClient.clear();
    },
  ],
} satisfies Meta<typeof HeaderTools>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Search: Story = {
  async play({ userEvent }) {
    await userEvent.keyboard('{Control>}k{/Control}');
    await userEvent.type(await screen.findByRole('combobox', {}, patiently), '示例充');
    const option = await screen.findByRole('option', { name: /^示例充电站/ }, patiently);
    await expect(option).toHaveAttribute('aria-selected', 'true');
  },
};

export const Notices: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: '通知 (1)' }));
    const item = await screen.findByRole('listitem', {}, patiently);
    await expect(item.querySelector('strong')).toHaveTextContent('周六 02:00');
    await expect(item.querySelector('img')).toBeNull();
    await waitFor(() => expect(screen.getByRole('dialog')).toHaveStyle({ opacity: '1' }));
  },
};

export const ErrorLog: Story = {
  beforeEach() {
    const err = { message: 'x is not a function', stack: 'TypeError\n    at StationList' };
    useErrorLog.setState({ entries: [{ err, url: '#/operation/assets/stations' }] });
    return clearErrorLog;
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: '错误日志 (1)' }));
    await expect(await screen.findByText('x is not a function', {}, patiently)).toBeVisible();
  },
};
