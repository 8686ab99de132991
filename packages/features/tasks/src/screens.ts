import { screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    tasks: typeof import('./screens.ts');
  }
}

export const taskList = screen({
  key: 'taskList',
  title: { zh: '定时任务', en: 'Scheduled tasks' },
  icon: 'clock',
  permission: 'task:read',
  buttons: ['task:edit'],
  load: async () => (await import('./task-list.tsx')).TaskList,
});
