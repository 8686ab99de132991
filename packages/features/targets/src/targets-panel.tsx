import type { Progress } from '@evcs/contract/targets';
import { paceLabels } from '@evcs/domain/targets';
import {
  Bars,
  changeQuery,
  EmptyState,
  formatCompact,
  formatPercent,
  LinkButton,
  LoadingState,
  QueryFailure,
  useLanguage,
  usePage,
  useText,
  useToday,
} from '@evcs/ui';
import type { PlacePanelProps } from '@evcs/ui/page';
import { useLingui } from '@lingui/react/macro';
import { Anchor } from '@mantine/core';
import { levelsOf, metricName, useProgress } from './progress.ts';

/** This year's targets of one place as bars, with a line where the year stands. */
export function TargetsPanel({ cityCode, countyCode }: PlacePanelProps) {
  const { t } = useLingui();
  const text = useText();
  const language = useLanguage();
  const { linkTo } = usePage();
  const year = useToday().slice(0, 4);
  const { data, error, refetch } = useProgress(year);
  if (!data)
    return error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />;

  const { own, parts } = levelsOf(data.items, countyCode ?? cityCode);
  const isSet = ({ target }: Progress) => target !== null;
  const hasOwn = own.some(isSet);
  const shown = (hasOwn ? own : parts).filter(isSet).slice(0, 7);
  if (shown.length === 0) {
    return (
      <EmptyState
        title={t`No target for ${year}`}
        action={<LinkButton href={linkTo('targetGrid')}>{t`Set targets`}</LinkButton>}
      />
    );
  }
  // Completion counts from the baseline, so the two figures beside it do too.
  const doneOf = ({
    actual,
    target,
    baseline,
  }: Pick<Progress, 'actual' | 'target' | 'baseline'>) => {
    const from = baseline && target && target > baseline ? baseline : 0;
    const [done, due] = [actual, target].map((each) =>
      formatCompact(each === null ? null : each - from, language),
    );
    return from > 0 ? t`${done} / ${due} added` : `${done} / ${due}`;
  };
  return (
    <Bars
      bars={shown.map(({ regionCode, regionName, metric, completion, pace, ...figures }) => ({
        key: regionCode + metric,
        name: (
          <Anchor
            href={linkTo('targets', changeQuery({ metric }, { regionCode: own[0]?.regionCode }))}
            c="inherit"
            inherit
          >
            {hasOwn ? metricName(metric) : `${regionName} ${metricName(metric)}`}
          </Anchor>
        ),
        aside: doneOf(figures),
        value: (
          <span title={pace ? text(paceLabels[pace].label) : undefined}>
            {formatPercent(completion)}
          </span>
        ),
        share: completion ?? 0,
        mark: data.elapsed,
        tone: pace ? paceLabels[pace].tone : 'neutral',
      }))}
    />
  );
}
