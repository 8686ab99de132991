import type { Report } from '@evcs/contract/reports';
import { formatDateTime, periodDays } from '@evcs/domain/time';
import {
  Card,
  CardSplit,
  FilterBar,
  FilterFailure,
  formatNumber,
  KeyFigures,
  measureWord,
  LoadingState,
  type Query,
  usePage,
} from '@evcs/ui';
import { OwnToDo } from '@evcs/ui/to-do';
import { useLingui } from '@lingui/react/macro';
import { Button, Stack, Text } from '@mantine/core';
import { availabilityFigure, keyFigures } from '../key-figures.ts';
import { Mix } from '../mix.tsx';
import { groupQuery, stationQuery, whereOf } from '../stats.ts';
import { UsageRanking } from '../usage-ranking.tsx';
import { UsageTrend } from '../usage-trend.tsx';
import { useOnlineRate } from '../use-online-rate.ts';
import { useReport } from '../use-report.ts';
import { CountyCoverage } from './county-coverage.tsx';
import { Home } from './home.tsx';
import { ComparisonNotes } from '../comparison-notes.tsx';

/** For an official: what is built, what works, how much it is used, and where it is thin. */
export const GovernmentHome = () => (
  <Home>
    <OwnToDo />
    <Month />
  </Home>
);

function Month() {
  const { t } = useLingui();
  const { result, report, controls, reset } = useReport();
  const reportHref = usePage().linkTo('report', controls.query);
  const time = report && formatDateTime(new Date(report.asOf)).slice(0, 16);
  return (
    <>
      <Card flush>
        <FilterBar {...controls} onReset={reset}>
          {time && <Text size="sm" c="dimmed" lh="36px" visibleFrom="md">{t`As of ${time}`}</Text>}
          {reportHref && <Button component="a" href={reportHref}>{t`Monthly report`}</Button>}
        </FilterBar>
      </Card>
      {result.failed ? (
        <Card>
          <FilterFailure result={result} {...controls} />
        </Card>
      ) : (
        <Overview report={report} query={controls.query} />
      )}
    </>
  );
}

function Overview({ report, query }: { report: Report | undefined; query: Query }) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const where = whereOf(query);
  const days: Query = report ? periodDays(report.month) : {};
  const online = useOnlineRate(where);
  const figures = keyFigures(report?.totals, {
    orders: linkTo('orderList', { ...where, ...days }),
    stations: linkTo('stationList', stationQuery({ ...where, ...days })),
  });
  const stations = formatNumber(report?.totals.addedStations);
  const added = {
    label: t`Piles added this month`,
    value: report?.totals.addedPiles,
    unit: measureWord('台'),
    hint: t`Those whose in-service date falls in the month.`,
    note: t`New stations: ${stations}`,
  };
  const availability = availabilityFigure(
    report?.totals,
    linkTo('availability', { ...where, ...days }),
  );
  const by = report?.parts.city.length === 1 ? 'county' : 'city';

  function placeHref(key: string) {
    const place = groupQuery(by, key);
    if (by === 'city') return place && linkTo('home', { ...query, ...place });
    return place && linkTo('ranking', { ...where, ...days, ...place });
  }

  return (
    <>
      <KeyFigures loading={!report} figures={[...figures.built, added, online]} />
      <KeyFigures
        loading={!report}
        figures={[
          figures.energy,
          figures.orders,
          figures.total,
          figures.timeUtilisation,
          figures.powerUtilisation,
          availability,
        ]}
      />
      <ComparisonNotes of={report} />
      <CardSplit>
        <UsageTrend
          trend={report?.trend}
          hrefOf={(month) => linkTo('orderList', { ...where, ...month })}
        />
        <UsageRanking groups={report?.parts[by]} by={by} hrefOf={placeHref} />
      </CardSplit>
      <CardSplit>
        <CountyCoverage counties={report?.parts.county} query={{ ...where, ...days }} />
        <Stack gap={16}>
          <Card title={t`Kinds of pile`}>
            <Stack gap={16}>{report ? <Mix parts={report.parts} /> : <LoadingState />}</Stack>
          </Card>
          <UsageRanking
            groups={report?.parts.operator}
            by="operator"
            hrefOf={(operatorId) => linkTo('ranking', { ...where, ...days, operatorId })}
          />
        </Stack>
      </CardSplit>
    </>
  );
}
