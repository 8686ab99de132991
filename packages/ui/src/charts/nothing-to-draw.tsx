import { useLingui } from '@lingui/react/macro';
import { EmptyState } from '../states/states.tsx';

export function NothingToDraw() {
  const { t } = useLingui();
  return <EmptyState title={t`There are no figures for this range`} />;
}
