import { t } from '@lingui/core/macro';
import { Age } from './age.tsx';

export const lastSeenColumn = () => ({
  key: 'seenAt',
  label: t`Last seen`,
  render: ({ seenAt }: { seenAt: string | null }) => seenAt && <Age at={seenAt} ago />,
});

export const timeInStateColumn = () => ({
  key: 'since',
  label: t`Time in state`,
  render: ({ since }: { since: string | null }) => since && <Age at={since} />,
});
