import { assessmentLabels as names, getScore, type ScoreDetail } from '@evcs/contract/assessments';
import { assessmentStatusLabels, gradeTones, indicatorLabels } from '@evcs/domain/assessments';
import { formatKwh } from '@evcs/domain/energy';
import { gradeOf } from '@evcs/domain/scoring';
import {
  Card,
  CardSplit,
  CardStack,
  DetailPage,
  formatNumber,
  LabelBadge,
  LinkButton,
  Notice,
  PageLink,
  RecordLink,
  type SumStep,
  SumSteps,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Group, Text } from '@mantine/core';
import { MarkedGrade, Standing } from '../assessment/station-scores.tsx';
import { AppealButton, Appeals } from './appeals.tsx';
import { Indicators } from './indicators.tsx';

interface Props {
  score: ScoreDetail;
}

export function ScorePage() {
  const { t } = useLingui();
  const { linkTo } = usePage();
  return (
    <DetailPage
      endpoint={getScore}
      name={({ station }) => station.name}
      subtitle={({ assessment, operatorName, cityName }) => (
        <>
          <RecordLink kind="assessment" id={assessment.id}>
            {assessment.name}
          </RecordLink>
          {` · ${[operatorName, cityName].filter(Boolean).join(' · ')}`}
        </>
      )}
      status={({ assessment, score, grade }) => (
        <>
          {score !== null && grade && (
            <span>
              <Standing score={score} grade={grade} />
            </span>
          )}
          <LabelBadge {...assessmentStatusLabels[assessment.status]} />
        </>
      )}
      actions={(score) => (
        <>
          <LinkButton
            href={linkTo('station', { id: score.station.id })}
          >{t`Open the station`}</LinkButton>
          <AppealButton score={score} />
        </>
      )}
      notice={(score) =>
        score.leftOut ? <WhyLeftOut score={score} /> : <LaterData score={score} />
      }
    >
      {(score) =>
        !score.leftOut && (
          <>
            <Appeals score={score} />
            <CardSplit>
              <Indicators score={score} />
              <CardStack>
                <Total score={score} />
              </CardStack>
            </CardSplit>
          </>
        )
      }
    </DetailPage>
  );
}

function WhyLeftOut({ score: { leftOut, days, rules } }: Props) {
  const { t } = useLingui();
  const { leastDays } = rules;
  const causes = {
    notPublic: t`It is left out, because the register did not list it as a public station on any day of the period.`,
    tooFewDays: t`It is left out, because it was in service as a public station for ${days} days of the period, and the scheme asks for ${leastDays}.`,
    noIndicator: t`It is left out, because none of the scheme's indicators can be measured for it.`,
  };
  return leftOut && <Notice tone="info">{causes[leftOut]}</Notice>;
}

function LaterData({ score: { latest, indicators } }: Props) {
  const { t } = useLingui();
  const text = useText();
  if (!latest) return null;
  const [score, { grade }] = [formatNumber(latest.score, 1), latest];
  const changes = latest.indicators.flatMap(({ key, points }) => {
    const before = indicators.find((each) => each.key === key)?.points;
    return before === points
      ? []
      : `${text(indicatorLabels[key])} ${formatNumber(before, 3)} → ${formatNumber(points, 3)}`;
  });
  return (
    <Notice tone="info">
      {t`By the data that have come since, it would score ${score}, grade ${grade}. The result below stands.`}{' '}
      {changes.join(' · ')}
    </Notice>
  );
}

function Total({ score: detail }: Props) {
  const { t } = useLingui();
  const text = useText();
  const { score, grade, rules, facts, limitedBy, station } = detail;
  if (score === null || !grade) return null;
  const counted = detail.indicators.filter(({ points }) => points !== null);
  const sum = (figures: (number | null)[]) =>
    figures.reduce<number>((total, each) => total + (each ?? 0), 0);
  const earned = formatNumber(sum(counted.map(({ points }) => points)), 3);
  const possible = Number(sum(counted.map(({ fullPoints }) => fullPoints)).toFixed(2));
  const { A, B, C } = rules.grades;
  const { findingsPercent, bestFileGrade } = rules;
  const [confirmed, energy] = [facts.confirmedWh, facts.energyWh].map((wh) =>
    formatNumber(formatKwh(wh)),
  );
  const steps: SumStep[] = [
    [
      t`The indicators' points`,
      `${counted.map(({ points }) => formatNumber(points, 3)).join(' + ')} ≈ ${earned}`,
    ],
    [
      t`Scaled to 100 from the exact sum, and rounded once`,
      `${earned} ÷ ${possible} × 100 = ${formatNumber(score, 1)}`,
    ],
    [t`A from ${A}, B from ${B}, C from ${C}`, gradeOf(Math.round(score * 10), rules)],
  ];
  if (limitedBy === 'files')
    steps.push([t`Its operator sends only files, so the best grade is ${bestFileGrade}`, grade]);
  if (limitedBy === 'findings') {
    steps.push([
      t`Confirmed findings concern over ${findingsPercent}% of its energy`,
      <>
        <PageLink
          to="auditFindingList"
          query={{ station: station.id, status: 'confirmed' }}
        >{`${confirmed} kWh`}</PageLink>
        {` ÷ ${energy} kWh → ${grade}`}
      </>,
    ]);
  }
  return (
    <Card title={text(names.score)}>
      <Group gap={12} mb={16}>
        <Text fz={40} fw={600} lh={1}>
          {formatNumber(score, 1)}
        </Text>
        <MarkedGrade {...detail} />
      </Group>
      <SumSteps steps={steps} tone={gradeTones[grade]} />
    </Card>
  );
}
