import type { Feed } from '@evcs/contract/workbench';
import { fewestOrders } from '@evcs/domain/feed-health';
import { daysBetween } from '@evcs/domain/time';
import {
  type ConcernItem,
  formatNumber,
  formatPercent,
  formatTime,
  usePage,
  useToday,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';

/** A month's file is sent in the first days of the next. */
const fileDueDays = 40;

/** A fall that is too large to be chance. */
export const isSteepFall = ({ change, weekAgo }: Pick<Feed, 'change' | 'weekAgo'>): boolean =>
  change !== null && change <= -0.25 && weekAgo >= fewestOrders.dropped;

/** Gives a function that lists what is wrong with an operator's data today, the gravest first. */
export function useFeedTroubles() {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const today = useToday();
  return (feed: Feed): ConcernItem['reasons'] => {
    const { operatorId, dataUpTo: day } = feed;
    const [since, fall] = [
      formatTime(feed.lastStatusAt).slice(5, 16),
      formatPercent(-(feed.change ?? 0)),
    ];
    const [lost, refused, held] = [feed.lostStations, feed.refused, feed.held].map((count) =>
      formatNumber(count),
    );
    const messages = (result: string) =>
      linkTo('messageList', { operatorId, from: today, to: today, direction: 'inbound', result });
    const own = linkTo('workbench', { operatorId });
    const troubles: (ConcernItem['reasons'][number] | false)[] = [
      feed.isSilent && { tone: 'danger', text: t`No status since ${since}`, href: own },
      isSteepFall(feed) && {
        tone: 'danger',
        text: t`Orders down ${fall} on a week ago`,
        href: own,
      },
      feed.lostStations > 0 && {
        tone: 'danger',
        text: t`Stations that lost bills: ${lost}`,
        href: linkTo('workbench', { operatorId, health: 'lost' }),
      },
      !!feed.refused && {
        tone: 'warning',
        text: t`Messages refused: ${refused}`,
        href: messages('refused'),
      },
      !!feed.held && {
        tone: 'warning',
        text: t`Bills held: ${held}`,
        href: messages('heldOrConflict'),
      },
      day !== null &&
        daysBetween(day, today) > fileDueDays && {
          tone: 'warning',
          text: t`Files only up to ${day}`,
          href: linkTo('import'),
        },
    ];
    return troubles.filter((trouble) => trouble !== false);
  };
}
