import { screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    operators: typeof import('./screens.ts');
  }
}

export const operatorList = screen({
  key: 'operatorList',
  title: { zh: '运营商', en: 'Operators' },
  icon: 'briefcase',
  permission: 'operator:read',
  buttons: ['operator:edit', 'operator:control'],
  load: async () => (await import('./directory/operator-list.tsx')).OperatorList,
});

export const operatorDetail = screen({
  key: 'operator',
  title: { zh: '运营商详情', en: 'Operator' },
  permission: 'operator:read',
  parent: operatorList,
  showsRecord: true,
  load: async () => (await import('./directory/operator-detail.tsx')).OperatorDetail,
});

export const operatorNew = screen({
  key: 'operatorNew',
  title: { zh: '新增运营商', en: 'New operator' },
  permission: 'operator:edit',
  parent: operatorList,
  load: async () => (await import('./directory/operator-new.tsx')).OperatorNew,
});

export const operatorEdit = screen({
  key: 'operatorEdit',
  title: { zh: '编辑运营商', en: 'Edit operator' },
  permission: 'operator:edit',
  parent: operatorList,
  showsRecord: true,
  load: async () => (await import('./directory/operator-edit.tsx')).OperatorEdit,
});

export const applicationList = screen({
  key: 'applicationList',
  title: { zh: '接入申请', en: 'Applications' },
  icon: 'clipboard-check',
  permission: 'operator:review',
  load: async () => (await import('./applications/application-list.tsx')).ApplicationList,
});

export const linkList = screen({
  key: 'linkList',
  title: { zh: '接入配置', en: 'Links' },
  icon: 'plug-connected',
  permission: 'link:read',
  buttons: ['link:edit', 'link:approve', 'link:keys', 'link:test'],
  load: async () => (await import('./links/link-list.tsx')).LinkList,
});

export const linkDetail = screen({
  key: 'link',
  title: { zh: '接入配置详情', en: 'Link' },
  permission: 'link:read',
  parent: linkList,
  showsRecord: true,
  load: async () => (await import('./links/link-detail.tsx')).LinkDetail,
});

export const robotList = screen({
  key: 'robotList',
  title: { zh: '通知机器人', en: 'Robots' },
  icon: 'bell',
  permission: 'link:read',
  buttons: ['link:edit'],
  load: async () => (await import('./links/robot-list.tsx')).RobotList,
});

export const messageList = screen({
  key: 'messageList',
  title: { zh: '报文日志', en: 'Message log' },
  icon: 'messages',
  permission: 'message:read',
  buttons: ['message:payload', 'message:replay'],
  load: async () => (await import('./messages/message-list.tsx')).MessageList,
});

export const ownLink = screen({
  key: 'ownLink',
  title: { zh: '接入配置', en: 'Link' },
  icon: 'plug-connected',
  permission: 'link:read',
  buttons: ['link:edit', 'link:keys', 'link:test'],
  load: async () => (await import('./links/own-link.tsx')).OwnLink,
});

export const dataQuality = screen({
  key: 'dataQuality',
  title: { zh: '数据质量', en: 'Data quality' },
  icon: 'clipboard-check',
  permission: 'message:read',
  load: async () => (await import('./messages/data-quality.tsx')).DataQuality,
});

// Consoles put these panels into the slots of other features' pages.

export const firstSteps = async () => (await import('./first-steps/first-steps.tsx')).FirstSteps;

export const ownFirstSteps = async () =>
  (await import('./first-steps/own-first-steps.tsx')).OwnFirstSteps;
