import { t } from '@lingui/core/macro';
import { notifications } from '@mantine/notifications';

const looks = {
  success: { color: 'teal', role: 'status', autoClose: 3000 },
  danger: { color: 'red', role: 'alert', autoClose: 8000 },
};

export function toast(tone: keyof typeof looks, message: string) {
  notifications.show({
    ...looks[tone],
    message,
    withBorder: true,
    closeButtonProps: { 'aria-label': t`Close` },
  });
}
