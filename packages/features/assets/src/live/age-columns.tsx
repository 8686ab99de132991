import { labels } from '@evcs/contract/labels';
import { textOf } from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { Age } from './age.tsx';

export const lastSeenColumn = () => ({
  key: 'seenAt',
  label: textOf(labels.lastSeen),
  render: ({ seenAt }: { seenAt: string | null }) => seenAt && <Age at={seenAt} ago />,
});

export const timeInStateColumn = () => ({
  key: 'since',
  label: t`Time in state`,
  render: ({ since }: { since: string | null }) => since && <Age at={since} />,
});
