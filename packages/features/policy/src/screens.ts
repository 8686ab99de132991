import { screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    policy: typeof import('./screens.ts');
  }
}

export const policy = screen({
  key: 'policy',
  title: { zh: '监管规则', en: 'Rules' },
  icon: 'settings',
  permission: 'policy:read',
  buttons: ['policy:edit'],
  load: async () => (await import('./policy-page.tsx')).PolicyPage,
});

export const calendar = screen({
  key: 'calendar',
  title: { zh: '节假日日历', en: 'Calendar' },
  icon: 'calendar',
  permission: 'policy:read',
  buttons: ['policy:edit'],
  load: async () => (await import('./calendar-page.tsx')).CalendarPage,
});

export const contactList = screen({
  key: 'contactList',
  title: { zh: '运营商通讯录', en: 'Contacts' },
  icon: 'users',
  permission: 'contact:read',
  load: async () => (await import('./contact-list.tsx')).ContactList,
});
