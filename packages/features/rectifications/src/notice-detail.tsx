import { labels } from '@evcs/contract/labels';
import {
  getRectification,
  getRectificationHistory,
  type RectificationDetail,
  rectificationLabels as names,
} from '@evcs/contract/rectifications';
import { describeEvidence, noticeCauseLabels, stepRules } from '@evcs/domain/rectifications';
import { daysBetween } from '@evcs/domain/time';
import {
  Card,
  CardSplit,
  DetailPage,
  FieldGrid,
  Notice,
  PageLink,
  Timeline,
  useReloading,
  useText,
  useToday,
} from '@evcs/ui';
import { Attachments } from '@evcs/ui/attachments';
import { useLingui } from '@lingui/react/macro';
import { Stack } from '@mantine/core';
import { NoticeActions } from './notice-actions.tsx';
import { NoticeStatus } from './notice-status.tsx';
import { Evidence } from './notice-table.tsx';
import classes from './notices.module.css';
import { RepairCard } from './repair-card.tsx';

interface Props {
  notice: RectificationDetail;
}

export function NoticeDetail() {
  const { t } = useLingui();
  const text = useText();
  useReloading([getRectification, getRectificationHistory], 60);
  return (
    <DetailPage
      endpoint={getRectification}
      name={({ number }) => number ?? t`Draft notice`}
      status={(notice) => <NoticeStatus notice={notice} />}
      subtitle={({ station, operatorName, cause }) =>
        [station?.name ?? operatorName, text(noticeCauseLabels[cause])].join(' · ')
      }
      actions={(notice) => <NoticeActions notice={notice} />}
      notice={(notice) => <Standing notice={notice} />}
    >
      {(notice) => (
        <CardSplit>
          <Stack gap={16} miw={0}>
            <Demand notice={notice} />
            {notice.repair && <RepairCard notice={notice} repair={notice.repair} />}
            <Facts notice={notice} />
          </Stack>
          <Steps notice={notice} />
        </CardSplit>
      )}
    </DetailPage>
  );
}

/** What whoever opens the notice must know first. */
function Standing({ notice: { status, dueOn, overdue, extension, events, endedAt } }: Props) {
  const { t } = useLingui();
  const today = useToday();
  if (!dueOn || endedAt || status === 'draft') return null;
  const days = Math.abs(daysBetween(today, dueOn));
  const asked = events.find(({ step }) => step === 'askExtension');
  const returned = events.findLast(({ step }) => step === 'return');
  const [until, why, returnedFor] = [asked?.dueOn ?? '', asked?.text ?? '', returned?.text ?? ''];
  return (
    <>
      {overdue && <Notice tone="danger">{t`It was due on ${dueOn}. Days overdue: ${days}`}</Notice>}
      {!overdue && status !== 'replied' && (
        <Notice tone={days <= 1 ? 'warning' : 'info'}>
          {days === 0
            ? t`A reply is due today.`
            : t`A reply is due on ${dueOn}. Days left: ${days}`}
        </Notice>
      )}
      {returned && status === 'acknowledged' && (
        <Notice tone="warning">{t`The last reply was returned: ${returnedFor}`}</Notice>
      )}
      {extension === 'asked' && (
        <Notice tone="warning">{t`The operator asks for time until ${until}: ${why}`}</Notice>
      )}
    </>
  );
}

function Demand({ notice }: Props) {
  const text = useText();
  return (
    <Card title={text(names.demand)}>
      <p className={classes.typed}>{notice.demand}</p>
      <Attachments files={notice.attachments} />
      {(describeEvidence(notice) !== undefined || notice.relapseOf) && (
        <div className={classes.facts}>
          <FieldGrid
            record={notice}
            fields={(column) => [
              column.custom('evidence', names.evidence, () => <Evidence notice={notice} />),
              column.record('relapseOf', names.relapseOf, 'rectification', { optional: true }),
            ]}
          />
        </div>
      )}
    </Card>
  );
}

function Facts({ notice }: Props) {
  const { t } = useLingui();
  const { station, operatorId } = notice;
  return (
    <Card title={t`Basic information`}>
      <FieldGrid
        record={notice}
        fields={(column) => [
          column.text('dueOn', notice.status === 'draft' ? t`Due, if issued today` : names.dueOn, {
            optional: true,
          }),
          column.record('station', labels.station, 'station', { optional: true }),
          column.operator(),
          column.place({ optional: true }),
          column.text('address', labels.address, { optional: true }),
          column.custom('others', t`See also`, () => (
            <PageLink
              to="rectificationList"
              query={station ? { station: station.id } : { operatorId }}
            >
              {station ? t`This station's notices` : t`This operator's notices`}
            </PageLink>
          )),
        ]}
      />
    </Card>
  );
}

/** The newest step is first, which puts a reply beside the history that it is judged by. */
function Steps({ notice }: Props) {
  const { t } = useLingui();
  const text = useText();
  const steps = notice.events.map(({ step, at, by, text: typed, dueOn, attachments }) => ({
    at,
    title: text(stepRules[step].label),
    tone: stepRules[step].tone,
    detail: (
      <>
        {[by, dueOn && t`Due on ${dueOn}`].filter(Boolean).join(' · ')}
        {typed && <p className={classes.typed}>{typed}</p>}
        <Attachments files={attachments} />
      </>
    ),
  }));
  const drafted = {
    at: notice.draftedAt,
    title: t({ message: 'Drafted', context: 'a step' }),
    detail: notice.draftedBy ?? t`By the platform, from its figures`,
  };
  return (
    <Card title={t`Steps so far`}>
      <Timeline events={[...steps.toReversed(), drafted]} />
    </Card>
  );
}
