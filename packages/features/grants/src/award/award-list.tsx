import {
  awardLabels as names,
  type GrantAward,
  listAwards,
  listEstimate,
} from '@evcs/contract/grant-awards';
import type { ClaimDetail } from '@evcs/contract/grant-claims';
import { type Programme, programmeLabels } from '@evcs/contract/grant-programmes';
import { labels } from '@evcs/contract/labels';
import { awardCauseLabels, isApproved } from '@evcs/domain/grants';
import {
  type ColumnBuilders,
  filter,
  GradeBadge,
  RecordLink,
  RelatedList,
  StatusBadge,
  textOf,
} from '@evcs/ui';
import { t } from '@lingui/core/macro';
import { Doubts } from '../parts.tsx';
import { useAwardActions } from './use-award-actions.tsx';

function awardColumns(
  column: ColumnBuilders<GrantAward>,
  terms: Programme,
  { isClaim = false } = {},
) {
  const ofKind = {
    operating: [
      column.energy('bookedKwh', names.booked),
      column.energy('meterKwh', names.meter, { hidden: !isClaim }),
      column.energy('capKwh', names.cap, { hidden: true }),
      column.energy('eligibleKwh', programmeLabels.eligibleKwh),
      ...(terms.assessment
        ? [
            column.custom(
              'grade',
              names.grade,
              ({ grade }) => grade && <GradeBadge grade={grade} />,
            ),
          ]
        : []),
    ],
    construction: [
      column.number('eligibleKw', programmeLabels.eligibleKw, { unit: 'kW', places: 1 }),
    ],
  };
  return [
    column.custom(
      'station',
      labels.station,
      ({ id, station }) => (
        <RecordLink kind="award" id={id}>
          {station.name}
        </RecordLink>
      ),
      { maxWidth: 260 },
    ),
    ...ofKind[terms.kind],
    column.money('amount', programmeLabels.amount),
    column.custom('doubts', names.doubts, ({ cause, doubts }) =>
      cause ? (
        <StatusBadge tone="neutral">{textOf(awardCauseLabels[cause])}</StatusBadge>
      ) : doubts.length > 0 ? (
        <Doubts doubts={doubts} />
      ) : null,
    ),
    ...(isApproved(terms)
      ? [column.custom('payment', names.reference, ({ payment }) => payment?.reference)]
      : []),
    ...(isClaim
      ? [column.text('ownerName', labels.owner, { maxWidth: 180 })]
      : [column.operator()]),
    column.place({ hidden: isClaim }),
    column.id('stationId', labels.stationId, { hidden: true }),
  ];
}

const viewFilter = (terms: Programme) =>
  filter.select('view', t`Show`, [
    { value: 'awarded', label: t`With an award` },
    { value: 'nothing', label: t`Earning nothing` },
    { value: 'doubted', label: t`With a doubt` },
    ...(isApproved(terms) ? [{ value: 'unpaid', label: t`Not yet paid` }] : []),
  ]);

export function ProgrammeAwards({ programme: terms }: { programme: Programme }) {
  const { actionsOf, dialog } = useAwardActions();
  return (
    <>
      <RelatedList
        endpoint={listEstimate}
        title={textOf(names.awards)}
        fixed={{ id: terms.id }}
        filters={[filter.search(labels.station), viewFilter(terms), ...filter.where()]}
        columns={(column) => awardColumns(column, terms)}
        rowActions={
          isApproved(terms)
            ? (award) => actionsOf(award, { terms, mayClaim: false, mayReview: false })
            : undefined
        }
        emptyHint={t`No station of these types and regions qualifies in these dates.`}
      />
      {dialog}
    </>
  );
}

export function ClaimAwards({ claim }: { claim: ClaimDetail }) {
  const { actionsOf, dialog } = useAwardActions();
  return (
    <>
      <RelatedList
        endpoint={listAwards}
        title={textOf(names.awards)}
        fixed={{ claim: claim.id }}
        filters={[filter.search(labels.station), viewFilter(claim.terms)]}
        columns={(column) => awardColumns(column, claim.terms, { isClaim: true })}
        rowActions={(award) => actionsOf(award, claim)}
        emptyHint={t`Its stations have moved to other claims.`}
      />
      {dialog}
    </>
  );
}
