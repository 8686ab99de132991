import { queryFor } from '@evcs/api-client';
import { getOperator } from '@evcs/contract/operators';
import { LoadingState, QueryFailure, usePage } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { OperatorForm } from './operator-form.tsx';

export function OperatorEdit() {
  const { t } = useLingui();
  const { query, setTitle } = usePage();
  const { data, error, refetch } = useQuery(queryFor(getOperator, { id: query.id ?? '-' }));
  const [attempt, setAttempt] = useState(0);
  const name = data?.name;
  const title = t`Edit ${name}`;
  const nameTab = useEffectEvent(setTitle);
  useEffect(() => {
    if (name) nameTab(title);
  }, [name, title]);

  const reload = () => void refetch().then(() => setAttempt(attempt + 1));
  if (data) return <OperatorForm key={attempt} title={title} stored={data} onReload={reload} />;
  return error ? <QueryFailure error={error} onRetry={reload} /> : <LoadingState />;
}
