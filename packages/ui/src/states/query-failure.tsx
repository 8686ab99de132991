import { ApiError } from '@evcs/api-client';
import { codes } from '@evcs/contract/envelope';
import { useLingui } from '@lingui/react/macro';
import { EmptyState, FailedState, ForbiddenState } from './states.tsx';

/** Shows the right message for a failed call, depending on its error. */
export function QueryFailure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const { t } = useLingui();
  const code = error instanceof ApiError ? error.code : undefined;
  if (code === codes.forbidden) return <ForbiddenState />;
  if (code === codes.notFound) {
    return (
      <EmptyState
        title={t`This record was not found`}
        description={t`It may have been removed, or be outside your account's scope.`}
      />
    );
  }
  return <FailedState error={error} onRetry={onRetry} />;
}
