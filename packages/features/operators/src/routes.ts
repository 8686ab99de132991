import type { Screen } from '@evcs/domain/routes';

export const operatorScreens = {
  messageList: {
    component: 'messageList',
    meta: {
      title: '报文日志',
      titleEn: 'Message log',
      icon: 'messages',
      permission: 'message:read',
      buttons: ['message:payload', 'message:replay'],
    },
  },
} satisfies Record<string, Screen>;
