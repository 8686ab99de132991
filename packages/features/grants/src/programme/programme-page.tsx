import { claimLabels } from '@evcs/contract/grant-claims';
import {
  getGrantSummary,
  getProgramme,
  type GrantGroup,
  type GrantSummary,
  type ProgrammeDetail,
  programmeLabels as names,
} from '@evcs/contract/grant-programmes';
import { labels } from '@evcs/contract/labels';
import {
  type CutKind,
  cutKinds,
  cutLabels,
  type GrantKind,
  grantKindLabels,
  isApproved,
  programmeStatusLabels,
} from '@evcs/domain/grants';
import {
  Bars,
  Card,
  CardSplit,
  CardStack,
  DetailPage,
  formatNumber,
  formatPercent,
  KeyFigures,
  LabelBadge,
  LoadingState,
  LocalTable,
  Notice,
  QueryFailure,
  Sections,
  shareOf,
  useCheckedQuery,
  useFollowComputation,
  usePage,
  useText,
  WorkProgress,
  yuan,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { ProgrammeAwards } from '../award/award-list.tsx';
import { ProgrammeClaims } from '../claim/claim-list.tsx';
import { History, money, Terms } from '../parts.tsx';
import { ProgrammeActions } from './programme-actions.tsx';

interface Props {
  programme: ProgrammeDetail;
}

export function ProgrammePage() {
  const { t } = useLingui();
  const text = useText();
  const { id = '' } = usePage().query;
  useFollowComputation(getProgramme, id);
  return (
    <DetailPage
      endpoint={getProgramme}
      name={({ name }) => name}
      subtitle={({ kind, from, to, scopeName }) =>
        `${text(grantKindLabels[kind])} · ${from} – ${to} · ${scopeName}`
      }
      status={({ status }) => <LabelBadge {...programmeStatusLabels[status]} />}
      actions={(programme) => <ProgrammeActions programme={programme} />}
      notice={(programme) => <Standing programme={programme} />}
    >
      {(programme) => (
        <>
          {programme.progress !== null && !programme.hasFailed && (
            <Card>
              <WorkProgress
                label={t`Computing the awards`}
                share={programme.progress}
                note={t`It goes on if you leave this page.`}
              />
            </Card>
          )}
          {programme.computedAt && <Cost programme={programme} />}
          <CardSplit>
            <Terms programme={programme} />
            <Card title={text(names.history)}>
              <History steps={programme.history} />
            </Card>
          </CardSplit>
        </>
      )}
    </DetailPage>
  );
}

function Standing({ programme }: Props) {
  const { t } = useLingui();
  const { status, claimsFrom, claimsUntil, publicityUntil, cannotApprove } = programme;
  return (
    <>
      {programme.hasFailed && (
        <Notice tone="danger">{t`The last computation failed, and stored nothing. It is tried again by itself, or you can compute again.`}</Notice>
      )}
      {status === 'open' && (
        <Notice tone="info">
          {programme.isWindowClosed
            ? t`The window has closed. The list can be publicised once every claim is passed or rejected.`
            : t`Operators claim from ${claimsFrom} to ${claimsUntil}. Until then the amounts include what is not yet claimed, and follow new bills each night.`}
        </Notice>
      )}
      {status === 'publicised' && (
        <Notice tone="warning">
          {programme.publicityDays > 0 &&
            t`The list is on public notice until the end of ${publicityUntil}. A changed amount restarts that.`}{' '}
          {cannotApprove
            ? t`You cannot approve it now: ${cannotApprove}.`
            : t`It then awaits approval.`}
        </Notice>
      )}
    </>
  );
}

function Cost({ programme }: Props) {
  const { t } = useLingui();
  const text = useText();
  const { id, kind, budget, status } = programme;
  const { data: summary, error, retry } = useCheckedQuery(getGrantSummary, { id });
  if (error) return <QueryFailure error={error} onRetry={retry} />;
  if (!summary) return <LoadingState />;

  const [claimed, share] = [
    money(summary.claimedInAll),
    formatPercent(shareOf(summary.claimedInAll, budget)),
  ];
  const shrunkTo = formatPercent(shareOf(budget, summary.claimedInAll));
  const isOver = Number(summary.claimedInAll) > Number(budget);
  const [province, city, without] = [
    money(summary.provinceAmount),
    money(summary.cityAmount),
    formatNumber(summary.stationsWithout),
  ];
  const groups = (key: string, label: string, rows: GrantGroup[]) => ({
    key,
    label,
    content: (
      <Groups
        name={text(key === 'cities' ? labels.city : labels.operator)}
        rows={rows}
        programme={programme}
      />
    ),
  });
  return (
    <>
      {isOver && !isApproved(programme) && (
        <Notice tone="warning">{t`The budget does not hold. The stations earn ${claimed}, so each gets ${shrunkTo} of what it earns.`}</Notice>
      )}
      <KeyFigures
        figures={[
          {
            label: text(names.amount),
            value: summary.amount,
            unit: yuan,
            note: t`Province ${province}, cities ${city}`,
          },
          {
            label: text(labels.budget),
            value: budget,
            unit: yuan,
            note: t`The whole programme needs ${share} of it`,
          },
          {
            label: text(names.stations),
            value: summary.stations,
            note: without === '0' ? undefined : t`Earning nothing: ${without}`,
          },
          kind === 'operating'
            ? {
                label: text(names.eligibleKwh),
                value: summary.eligibleKwh,
                unit: 'kWh',
                hint: t`Of the stations that get an award. Those that earn nothing are not counted.`,
              }
            : { label: text(names.eligibleKw), value: summary.eligibleKw, unit: 'kW' },
          ...(isApproved(programme)
            ? [{ label: text(names.paidAmount), value: summary.paidAmount, unit: yuan }]
            : []),
        ]}
      />
      <CardSplit>
        <Sections
          sections={[
            groups('cities', t`By city`, summary.cities),
            groups('operators', t`By operator`, summary.operators),
          ]}
        />
        <CardStack>
          <Cuts summary={summary} kind={kind} />
        </CardStack>
      </CardSplit>
      <Sections
        key={status}
        sections={[
          ...(status === 'draft'
            ? []
            : [
                {
                  key: 'claims',
                  label: text(claimLabels.claim),
                  content: <ProgrammeClaims programme={programme} />,
                },
              ]),
          {
            key: 'stations',
            label: t`By station`,
            content: <ProgrammeAwards programme={programme} />,
          },
        ]}
      />
    </>
  );
}

function Groups({ name, rows, programme }: Props & { name: string; rows: GrantGroup[] }) {
  return (
    <LocalTable
      title={name}
      rows={rows}
      rowKey={({ id }) => id}
      columns={(column) => [
        column.text('name', name, { maxWidth: 180 }),
        column.number('stations', names.stations),
        programme.kind === 'operating'
          ? column.energy('eligibleKwh', names.eligibleKwh)
          : column.number('eligibleKw', names.eligibleKw, { unit: 'kW', places: 1 }),
        column.money('amount', names.amount),
        column.money('provinceAmount', names.provinceAmount),
        column.money('cityAmount', names.cityAmount),
      ]}
    />
  );
}

/** These show even when they take nothing off, since that is worth knowing too. */
const usualCuts: Record<GrantKind, CutKind[]> = {
  operating: ['findings', 'cap', 'grade', 'budget'],
  construction: ['piles', 'budget'],
};

function Cuts({ summary, kind }: { summary: GrantSummary; kind: GrantKind }) {
  const { gross, amount } = summary;
  const cuts = cutKinds.flatMap(
    (each) =>
      summary.cuts.find((cut) => cut.kind === each) ??
      (usualCuts[kind].includes(each) ? { kind: each, amount: '0.00' } : []),
  );
  const { t } = useLingui();
  const text = useText();
  const bar = (key: string, name: string, fen: string, sign = '') => ({
    key,
    name,
    value: sign + money(fen),
    share: shareOf(fen, gross) ?? 0,
  });
  return (
    <Card title={t`What comes off`}>
      <Bars
        bars={[
          { ...bar('gross', t`All of it, at the whole rate`, gross), tone: 'neutral' },
          ...cuts.map((cut) => ({
            ...bar(
              cut.kind,
              text(cutLabels[cut.kind]),
              cut.amount,
              Number(cut.amount) > 0 ? '−' : '',
            ),
            tone: 'warning' as const,
          })),
          bar('amount', text(names.amount), amount),
        ]}
      />
    </Card>
  );
}
