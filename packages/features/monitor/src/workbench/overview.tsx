import { queryFor } from '@evcs/api-client';
import { getWorkbench } from '@evcs/contract/workbench';
import { CardStack, LoadingState, QueryFailure } from '@evcs/ui';
import { ToDo } from '@evcs/ui/to-do';
import { useQuery } from '@tanstack/react-query';
import { UnhandledAlarms } from '../alarms/unhandled-alarms.tsx';
import { Feeds } from './feeds.tsx';
import { TodayFigures } from './today.tsx';

export function Overview() {
  const { data, error, refetch } = useQuery(queryFor(getWorkbench, {}));
  if (!data)
    return error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />;
  return (
    <CardStack>
      <ToDo counts={data.toDo} />
      {Boolean(data.toDo.alarms) && <UnhandledAlarms />}
      <TodayFigures data={data} />
      <Feeds />
    </CardStack>
  );
}
