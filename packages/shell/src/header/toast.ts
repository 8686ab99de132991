import { notifications } from '@mantine/notifications';
import { messageDurationMs } from '../constants.ts';

const looks = {
  success: { color: 'teal', role: 'status' },
  danger: { color: 'red', role: 'alert' },
};

export const toast = (tone: keyof typeof looks, message: string) =>
  notifications.show({
    ...looks[tone],
    message,
    autoClose: messageDurationMs,
    withBorder: true,
    withCloseButton: false,
  });
