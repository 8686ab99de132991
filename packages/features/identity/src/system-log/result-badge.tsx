import { StatusBadge, useText } from '@evcs/ui';

const success = { value: 'succeeded', label: { zh: '成功', en: 'Succeeded' } };
const failure = { value: 'failed', label: { zh: '失败', en: 'Failed' } };

export const resultOptions = [success, failure];

export function ResultBadge({ succeeded }: { succeeded: boolean }) {
  const text = useText();
  return (
    <StatusBadge tone={succeeded ? 'success' : 'danger'}>
      {text((succeeded ? success : failure).label)}
    </StatusBadge>
  );
}
