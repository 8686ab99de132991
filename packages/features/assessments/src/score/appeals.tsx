import { useAccess } from '@evcs/access';
import { schemeLabels } from '@evcs/contract/assessment-schemes';
import {
  type Appeal,
  assessmentLabels as names,
  fileAppeal,
  rejectAppeal,
  type ScoreDetail,
  upholdAppeal,
} from '@evcs/contract/assessments';
import { appealStatusLabels, indicatorLabels } from '@evcs/domain/assessments';
import { ratio } from '@evcs/domain/fraction';
import { scoreOf } from '@evcs/domain/scoring';
import {
  Card,
  field,
  formatNumber,
  FormDialog,
  LabelBadge,
  Timeline,
  useDialog,
  useText,
  withUnit,
} from '@evcs/ui';
import { Attachments, attachmentsField } from '@evcs/ui/attachments';
import { useLingui } from '@lingui/react/macro';
import { Button, Group, Text } from '@mantine/core';
import { Standing } from '../assessment/station-scores.tsx';
import { formatValue } from './indicators.tsx';
import classes from './score.module.css';

export function AppealButton({ score }: { score: ScoreDetail }) {
  const { t } = useLingui();
  const text = useText();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  const choices = score.indicators
    .filter(
      ({ key, points }) =>
        (points !== null || key === 'inspection') &&
        !score.appeals.some(({ indicator }) => indicator === key),
    )
    .map(({ key, value }) => ({
      value: key,
      label: `${text(indicatorLabels[key])} ${value === null ? '' : formatValue(key, value)}`,
    }));
  if (!score.isOpenToAppeal || !can('assessment:appeal') || choices.length === 0) return null;
  const { appealUntil } = score.assessment;
  const title = t`Appeal`;
  const form = (
    <FormDialog
      endpoint={fileAppeal}
      title={title}
      values={{ id: score.id }}
      fields={[
        field.select('indicator', schemeLabels.indicator, choices),
        field.longText('text', names.grounds),
        attachmentsField(),
      ]}
      submitLabel={t`Send the appeal`}
      success={t`Your appeal is sent`}
      onClose={onClose}
    >
      <Text c="dimmed">{t`Each indicator can be appealed once, until the end of ${appealUntil}. Say what its value should be, and why.`}</Text>
    </FormDialog>
  );
  return (
    <>
      <Button onClick={() => open(form)}>{title}</Button>
      {dialog}
    </>
  );
}

export function Appeals({ score }: { score: ScoreDetail }) {
  const { t } = useLingui();
  const text = useText();
  return score.appeals.map((appeal) => {
    const { filedAt, filedBy, decidedAt, decidedBy, before, after, status } = appeal;
    const indicator = text(indicatorLabels[appeal.indicator]);
    const typed = (words: string | null) => <div className={classes.typed}>{words}</div>;
    const filed = {
      at: filedAt,
      title: t`Appealed by ${filedBy}`,
      detail: (
        <>
          {typed(appeal.text)}
          <Attachments files={appeal.attachments} />
        </>
      ),
    };
    const decided = decidedAt && {
      at: decidedAt,
      title: t`Decided by ${decidedBy}`,
      tone: appealStatusLabels[status].tone,
      detail: (
        <>
          {typed(appeal.reason)}
          {status === 'upheld' && before && after && (
            <>
              <Standing {...before} /> → <Standing {...after} />
            </>
          )}
        </>
      ),
    };
    return (
      <Card
        key={appeal.id}
        title={t`Appeal: ${indicator}`}
        note={<LabelBadge {...appealStatusLabels[status]} />}
        actions={status === 'waiting' && <Decision score={score} appeal={appeal} />}
      >
        <Timeline events={decided ? [filed, decided] : [filed]} />
      </Card>
    );
  });
}

const million = 1_000_000;

function Decision({ score, appeal: { id, indicator } }: { score: ScoreDetail; appeal: Appeal }) {
  const { t } = useLingui();
  const text = useText();
  const { can } = useAccess();
  const { dialog, open, onClose } = useDialog();
  if (!can('assessment:decide')) return null;
  const measured = formatValue(
    indicator,
    score.indicators.find(({ key }) => key === indicator)?.value ?? null,
  );
  const form = (title: string) => ({
    title,
    submitLabel: title,
    values: { id },
    success: t`The decision is recorded`,
    onClose,
  });
  const reason = field.longText('reason', names.ruling);
  const [uphold, reject] = [t`Uphold`, t`Do not uphold`];

  function preview({ percent }: Record<string, unknown>) {
    if (typeof percent !== 'number' || percent < 0 || percent > 100) return null;
    const earlier = score.appeals.flatMap((each) =>
      each.percent === null ? [] : [[each.indicator, each.percent]],
    );
    const median = ratio(Math.round(score.median * million), million);
    const after = scoreOf(score.facts, score.rules, median, {
      ...Object.fromEntries(earlier),
      [indicator]: percent,
    });
    const [from, to, grade] = [
      formatNumber(score.score, 1),
      formatNumber(after && after.tenths / 10, 1),
      after?.grade,
    ];
    return <Text fw={600}>{t`The score would go from ${from} to ${to}, grade ${grade}.`}</Text>;
  }

  const value = field.number(
    'percent',
    withUnit(text(names.setValue), indicator === 'inspection' ? undefined : '%'),
    {
      description: t`It was measured as ${measured}.`,
    },
  );
  return (
    <Group gap={8}>
      <Button
        variant="default"
        onClick={() =>
          open(<FormDialog {...form(reject)} endpoint={rejectAppeal} fields={[reason]} />)
        }
      >
        {reject}
      </Button>
      <Button
        onClick={() =>
          open(
            <FormDialog
              {...form(uphold)}
              endpoint={upholdAppeal}
              fields={[value, reason]}
              preview={preview}
            />,
          )
        }
      >
        {uphold}
      </Button>
      {dialog}
    </Group>
  );
}
