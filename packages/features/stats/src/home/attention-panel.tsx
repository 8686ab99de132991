import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import { type AttentionReason, type Concern, getAttention } from '@evcs/contract/overview';
import {
  changeQuery,
  Concerns,
  EmptyState,
  LoadingState,
  QueryFailure,
  usePage,
  useText,
} from '@evcs/ui';
import type { PlacePanelProps } from '@evcs/ui/page';
import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { groupQuery } from '../stats.ts';

const grave = new Set(['silent', 'overdue', 'availability']);

/** The places and operators that need attention. Each reason opens the list behind it. */
export function AttentionPanel({ cityCode, countyCode }: PlacePanelProps) {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  const place = changeQuery({}, { cityCode, countyCode });
  const { data, error, refetch } = useQuery(queryFor(getAttention, place));
  if (!data)
    return error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />;
  if (data.items.length === 0)
    return <EmptyState title={t`No place or operator needs attention`} />;

  const days = { from: data.from, to: data.to };
  function hrefOf({ kind, key }: Concern, { cause, metric }: AttentionReason) {
    const where = { ...place, ...groupQuery(kind, key) };
    return {
      silent: linkTo('equipmentMonitor', where),
      overdue: linkTo('rectificationList', { ...where, view: 'overdue' }),
      availability: linkTo('availability', { ...where, ...days }),
      target: linkTo('targets', changeQuery({ regionCode: key }, { metric })),
      energy: linkTo('ranking', { ...where, ...days, by: 'station', sort: 'onPrevious.energyKwh' }),
      late: linkTo('orderList', where),
    }[cause];
  }
  return (
    <Concerns
      title={t`Needs attention`}
      items={data.items.map((item) => ({
        key: item.kind + item.key,
        name: item.name,
        aside: text(labels[item.kind]),
        href:
          item.kind === 'operator'
            ? linkTo('ranking', { ...place, ...days, operatorId: item.key, by: 'station' })
            : linkTo('home', { ...place, ...groupQuery(item.kind, item.key) }),
        reasons: item.reasons.map((reason) => ({
          text: reason.text,
          tone: grave.has(reason.cause) ? 'danger' : 'warning',
          href: hrefOf(item, reason),
        })),
      }))}
    />
  );
}
