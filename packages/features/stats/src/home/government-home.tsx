import { useAccess } from '@evcs/access';
import type { Overview } from '@evcs/contract/overview';
import {
  Card,
  CardRow,
  changeQuery,
  filter,
  LinkButton,
  LoadingState,
  PageLink,
  type Query,
  StatusBadge,
  usePage,
  useToday,
} from '@evcs/ui';
import type { PlacePanelProps } from '@evcs/ui/page';
import { OwnToDo } from '@evcs/ui/to-do';
import { useLingui } from '@lingui/react/macro';
import { Box, Group, Text } from '@mantine/core';
import { type ComponentType, Suspense } from 'react';
import { ComparisonNotes } from '../comparison-notes.tsx';
import { groupQuery } from '../stats.ts';
import { UsageRanking } from '../usage-ranking.tsx';
import { AttentionPanel } from './attention-panel.tsx';
import { CountyCoverage } from './county-coverage.tsx';
import { Home } from './home.tsx';
import { PlaceMap } from './place-map.tsx';
import { Headlines, LesserFigures, RecentTrend } from './recent-use.tsx';

/** For an official: are we on target, what changed, and what needs me? */
export function GovernmentHome({ Targets }: { Targets?: ComponentType<PlacePanelProps> }) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const year = useToday().slice(0, 4);
  const hasTargets = useAccess().can('target:read');
  return (
    <Home>
      {(overview, where) => {
        const question = changeQuery(where, { from: overview?.from, to: overview?.to });
        return (
          <>
            <Heading overview={overview} where={where} />
            <OwnToDo />
            <Headlines overview={overview} where={where} />
            <CardRow minHeight={420}>
              {Targets && hasTargets && (
                <Card
                  title={t`Targets for ${year}`}
                  note={t`The line is where the year stands`}
                  actions={
                    linkTo('targets') && (
                      <PageLink
                        to="targets"
                        query={changeQuery({}, { regionCode: where.countyCode ?? where.cityCode })}
                      >{t`By region`}</PageLink>
                    )
                  }
                >
                  <Suspense fallback={<LoadingState />}>
                    <Targets {...where} />
                  </Suspense>
                </Card>
              )}
              <PlaceMap overview={overview} where={where} />
              <Card title={t`Needs attention`} note={t`The gravest first`}>
                <AttentionPanel {...where} />
              </Card>
            </CardRow>
            <ComparisonNotes of={overview} />
            <LesserFigures overview={overview} where={where} />
            {overview && (
              <RecentTrend overview={overview} where={where}>
                <UsageRanking
                  groups={overview.places}
                  by={overview.parts}
                  hrefOf={(key) =>
                    linkTo('ranking', {
                      ...question,
                      ...groupQuery(overview.parts, key),
                      by: 'station',
                    })
                  }
                />
              </RecentTrend>
            )}
            {overview && <CountyCoverage counties={overview.counties} query={question} />}
          </>
        );
      }}
    </Home>
  );
}

function Heading({ overview, where }: { overview: Overview | undefined; where: Query }) {
  const { t } = useLingui();
  const { linkTo, setQuery } = usePage();
  const { among, of: all, byEnergy, byAvailability } = overview?.rank ?? {};
  const late = overview?.lateOperators.length ?? 0;
  const silent =
    overview?.likeForLike.onPrevious?.fellSilent.filter(
      ({ key }) => !overview.lateOperators.some((one) => one.key === key),
    ).length ?? 0;
  const lacking = late + silent;
  return (
    <Group gap={8} mih={36} my={-4}>
      <Text component="h2" fz={20} fw={600} m={0}>
        {overview?.name}
      </Text>
      {overview && (
        <Text size="sm" c="dimmed" mr={4}>
          {t`Last 30 days`} {overview.from.slice(5)} – {overview.to.slice(5)}
        </Text>
      )}
      {byEnergy && (
        <StatusBadge tone="info">{t`Energy: ${byEnergy} of ${all} in ${among}`}</StatusBadge>
      )}
      {byAvailability && (
        <StatusBadge tone="info">{t`Availability: ${byAvailability} of ${all}`}</StatusBadge>
      )}
      {lacking > 0 && (
        <StatusBadge tone="warning">{t`Operators with incomplete data: ${lacking}`}</StatusBadge>
      )}
      <Box flex={1} />
      {filter.place().map(({ label, width, render }) => (
        <Box key={label} w={width} style={{ display: 'grid' }}>
          {render({
            label,
            query: where,
            onChange: (change) => setQuery(changeQuery(where, change)),
          })}
        </Box>
      ))}
      <LinkButton variant="filled" href={linkTo('report', where)}>{t`Reports`}</LinkButton>
    </Group>
  );
}
