import { getFeedDays, getWorkbench, listFeeds, listFeedStations } from '@evcs/contract/workbench';
import { usePage, useReloading } from '@evcs/ui';
import { OperatorFeed } from './operator-feed.tsx';
import { Overview } from './overview.tsx';

export function Workbench() {
  const { operatorId } = usePage().query;
  useReloading([getWorkbench, listFeeds, getFeedDays, listFeedStations], 60, { isMonitor: true });
  return operatorId ? <OperatorFeed key={operatorId} operatorId={operatorId} /> : <Overview />;
}
