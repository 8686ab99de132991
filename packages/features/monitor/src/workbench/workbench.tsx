import { usePage } from '@evcs/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { OperatorFeed } from './operator-feed.tsx';
import { Overview } from './overview.tsx';

const refreshMs = 60_000;

export function Workbench() {
  const { operatorId } = usePage().query;
  const client = useQueryClient();
  useEffect(() => {
    const timer = setInterval(() => {
      if (document.hidden) return;
      void client.invalidateQueries({
        predicate: ({ queryKey: [path] }) => /^\/(workbench|alarms)/.test(String(path)),
      });
    }, refreshMs);
    return () => clearInterval(timer);
  }, [client]);
  return operatorId ? <OperatorFeed key={operatorId} operatorId={operatorId} /> : <Overview />;
}
