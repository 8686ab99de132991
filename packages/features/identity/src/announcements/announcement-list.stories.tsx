import { listAnnouncements } from '@evcs/contract/notices';
import { answer, serve } from '@evcs/ui/testing';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { AnnouncementList } from './announcement-list.tsx';

export default { title: 'features/Announcements', component: AnnouncementList } satisfies Meta;

export const Preview: StoryObj = {
  beforeEach: serve(
    answer(listAnnouncements, () => ({
      total: 1,
      totalCapped: false,
      items: [
        {
          id: '1',
          version: 2,
          status: 'published' as const,
          title: '系统维护通知',
          body: '<p>平台将于<strong>周六</strong>维护。<img src="x" onerror="void 0"></p>',
          titleEn: null,
          bodyEn: null,
          audiences: ['operator' as const],
          publishedAt: '2026-06-15T09:30:00+08:00',
          updatedAt: '2026-06-15T09:30:00+08:00',
          updatedBy: 'admin',
        },
      ],
    })),
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: '系统维护通知' }));
    const body = await canvas.findByRole('document', {}, { timeout: 10_000 });
    await expect(body.innerHTML).toBe('<p>平台将于<strong>周六</strong>维护。</p>');
  },
};
