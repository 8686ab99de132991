import { queryFor } from '@evcs/api-client';
import { getOperator } from '@evcs/contract/operators';
import { LoadingState, QueryFailure, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { OperatorForm } from './operator-form.tsx';

export function OperatorEdit() {
  const { t } = useLingui();
  const { query, setTitle } = usePage();
  const { data, error, refetch } = useQuery(queryFor(getOperator, { id: query.id ?? '-' }));
  const name = data?.name;
  const title = t`Edit ${name}`;
  const nameTab = useEffectEvent(setTitle);
  useEffect(() => {
    if (name) nameTab(title);
  }, [name, title]);

  if (data) return <OperatorForm title={title} stored={data} />;
  return error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />;
}
