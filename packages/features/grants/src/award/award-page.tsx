import {
  type AwardDetail,
  awardLabels as names,
  decidePile,
  getAward,
  type GrantPile,
  listAwardOrders,
} from '@evcs/contract/grant-awards';
import { programmeLabels } from '@evcs/contract/grant-programmes';
import { labels } from '@evcs/contract/labels';
import { equipmentType } from '@evcs/domain/enums';
import {
  awardCauseLabels,
  grantDoubtLabels,
  isApproved,
  orderStandingLabels,
  pileCauseLabels,
  programmeStatusLabels,
} from '@evcs/domain/grants';
import { optionsOf } from '@evcs/domain/text';
import {
  Card,
  CardSplit,
  CardStack,
  ConfirmDialog,
  DetailPage,
  filter,
  formatNumber,
  LabelBadge,
  LinkButton,
  ListCard,
  LocalTable,
  Notice,
  PageLink,
  RecordLink,
  StatusBadge,
  useCommand,
  useDialog,
  usePage,
  useText,
  yuan,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Stack } from '@mantine/core';
import { Doubts, History, money, Terms } from '../parts.tsx';
import { AwardSum } from './award-sum.tsx';
import { useAwardActions } from './use-award-actions.tsx';

interface Props {
  award: AwardDetail;
}

export function AwardPage() {
  const { t } = useLingui();
  const text = useText();
  const { linkTo } = usePage();
  const { actionsOf, dialog } = useAwardActions();
  return (
    <>
      <DetailPage
        endpoint={getAward}
        name={({ station }) => station.name}
        subtitle={({ programme, operatorName, ownerName, cityName }) => (
          <>
            <RecordLink kind="programme" id={programme.id}>
              {programme.name}
            </RecordLink>
            {` · ${[operatorName, ownerName, cityName].filter(Boolean).join(' · ')}`}
          </>
        )}
        status={({ terms }) => <LabelBadge {...programmeStatusLabels[terms.status]} />}
        actions={(award) => (
          <>
            <LinkButton
              href={linkTo('station', { id: award.station.id })}
            >{t`Open the station`}</LinkButton>
            {award.claim && award.claimStatus && (
              <LinkButton
                href={linkTo('claim', { id: award.claim })}
              >{t`Open the claim`}</LinkButton>
            )}
            {actionsOf(award, award).map(({ label, onClick }) => (
              <Button key={label} variant="default" onClick={onClick}>
                {label}
              </Button>
            ))}
          </>
        )}
        notice={(award) => <Remarks award={award} />}
        figures={({
          amount,
          payment,
          terms,
          eligibleKwh,
          eligibleKw,
          provinceAmount,
          cityAmount,
        }) => [
          {
            label: text(programmeLabels.amount),
            value: amount,
            unit: yuan,
            note: payment
              ? [payment.paidOn, payment.reference, payment.recordedBy].join(' · ')
              : undefined,
          },
          terms.kind === 'operating'
            ? { label: text(programmeLabels.eligibleKwh), value: eligibleKwh, unit: 'kWh' }
            : { label: text(programmeLabels.eligibleKw), value: eligibleKw, unit: 'kW' },
          { label: text(programmeLabels.provinceAmount), value: provinceAmount, unit: yuan },
          { label: text(programmeLabels.cityAmount), value: cityAmount, unit: yuan },
        ]}
      >
        {(award) => (
          <>
            {award.terms.kind === 'construction' && <Piles award={award} />}
            <CardSplit>
              <CardStack>
                <Card title={t`The sum, step by step`} note={listDays(award.days)}>
                  <AwardSum award={award} />
                </Card>
                <Terms programme={award.terms} />
              </CardStack>
              <Card title={text(programmeLabels.history)}>
                <History steps={award.history} />
              </Card>
            </CardSplit>
            {award.terms.kind === 'operating' && <Orders award={award} />}
          </>
        )}
      </DetailPage>
      {dialog}
    </>
  );
}

const listDays = (days: AwardDetail['days']) =>
  days.map(({ from, to }) => `${from} – ${to}`).join(', ');

function Remarks({ award }: Props) {
  const { t } = useLingui();
  const text = useText();
  const { cause, doubts, latest, struckReason, station, meterKwh } = award;
  const why = cause && [text(awardCauseLabels[cause]), struckReason].filter(Boolean).join(' · ');
  const [booked, earned] = [formatNumber(latest?.bookedKwh), latest && money(latest.earned)];
  const evidence = {
    paidAlready: listDays(award.paidDays),
    meterFar: `${formatNumber(meterKwh)} kWh / ${formatNumber(award.bookedKwh)} kWh`,
    openFinding: (
      <PageLink
        to="auditFindingList"
        query={{ station: station.id, status: 'open' }}
      >{t`See the findings`}</PageLink>
    ),
    powerRaised: (
      <RecordLink kind="station" id={station.id}>{t`See the station's history`}</RecordLink>
    ),
  };
  const hasEvidence = (doubt: string): doubt is keyof typeof evidence => doubt in evidence;
  return (
    <>
      {why && <Notice tone="info">{t`This station earns nothing: ${why}`}</Notice>}
      {doubts.length > 0 && (
        <Notice tone="warning">
          <Stack gap={2}>
            {doubts.map((doubt) => (
              <div key={doubt}>
                {text(grantDoubtLabels[doubt])} {hasEvidence(doubt) && <u>{evidence[doubt]}</u>}
              </div>
            ))}
          </Stack>
        </Notice>
      )}
      {latest && (
        <Notice tone="info">
          {t`By all the bills and findings up to now, it has booked ${booked} kWh and would earn ${earned}, before any shrinking.`}{' '}
          {award.terms.isWindowClosed
            ? t`Bills that came after the window do not count, and an approved award stands.`
            : t`The next computation takes that in.`}
        </Notice>
      )}
    </>
  );
}

function Orders({ award: { id, terms, orders } }: Props) {
  const { t } = useLingui();
  const count = formatNumber(orders);
  return (
    <ListCard
      note={isApproved(terms) && t`As they stood at approval`}
      endpoint={listAwardOrders}
      title={t`Orders (${count})`}
      fixed={{ id }}
      filters={[
        filter.search(labels.orderNumber),
        {
          ...filter.select('standing', names.standing, optionsOf(orderStandingLabels)),
          width: 160,
        },
      ]}
      columns={(column) => [
        column.id('orderNo', labels.orderNumber, {
          link: (order) => ({ kind: 'order', id: order.id }),
        }),
        column.time('endTime', labels.endTime),
        column.energy('energyKwh', labels.energy),
        column.custom('standing', names.standing, ({ standing }) => (
          <LabelBadge {...orderStandingLabels[standing]} />
        )),
        ...(isApproved(terms) ? [column.energy('latestKwh', names.latestKwh)] : []),
      ]}
      emptyHint={t`It booked no order in these dates.`}
    />
  );
}

function Piles({ award: { id, piles, mayReview } }: Props) {
  const { t } = useLingui();
  const text = useText();
  const { dialog, open, onClose } = useDialog();
  const success = t`Your review is recorded`;
  const confirm = useCommand(decidePile, { success });
  const refuse = t`Refuse the pile`;
  const refusal = (pile: GrantPile) => (
    <ConfirmDialog
      endpoint={decidePile}
      title={refuse}
      submitLabel={refuse}
      values={{ id, pile: pile.id, isConfirmed: false }}
      subject={pile.pileId}
      consequence={t`It earns nothing in this programme, and its operator sees your reason.`}
      reason="reason"
      success={success}
      onClose={onClose}
    />
  );
  const actionsOf = (pile: GrantPile) => [
    ...(pile.isConfirmed || pile.cause === 'dateNotStated'
      ? []
      : [
          {
            label: t`Confirm its date`,
            onClick: () => confirm.run({ id, pile: pile.id, isConfirmed: true }),
          },
        ]),
    ...(pile.cause === 'refused'
      ? []
      : [{ label: refuse, destructive: true, onClick: () => open(refusal(pile)) }]),
  ];
  return (
    <Card title={text(labels.piles)} flush>
      <LocalTable
        title={text(labels.piles)}
        rows={piles}
        rowKey={(pile) => pile.id}
        rowActions={mayReview ? actionsOf : undefined}
        columns={(column) => [
          column.text('pileId', labels.pileId, { link: (pile) => ({ kind: 'pile', id: pile.id }) }),
          column.custom('isDc', labels.dcOrAc, ({ isDc }) =>
            isDc === null
              ? null
              : text(equipmentType.label(equipmentType.code[isDc ? 'dc' : 'ac'])),
          ),
          column.number('ratedKw', t`The pile's power`, { unit: 'kW', places: 1 }),
          column.text('inServiceOn', names.inServiceOn),
          column.text('serialNumber', names.serialNumber),
          column.money('amount', programmeLabels.amount),
          column.custom('doubts', names.doubts, ({ cause, doubts, isConfirmed }) => {
            if (cause)
              return <StatusBadge tone="neutral">{text(pileCauseLabels[cause])}</StatusBadge>;
            return doubts.length > 0 ? (
              <Doubts doubts={doubts} />
            ) : (
              isConfirmed && <StatusBadge tone="success">{t`Date confirmed`}</StatusBadge>
            );
          }),
          ...(piles.some(({ twins }) => twins.length > 0)
            ? [
                column.custom('twins', t`With the same serial number`, ({ twins }) =>
                  twins.map((twin) => (
                    <div key={twin.id}>
                      <RecordLink kind="pile" id={twin.id}>
                        {twin.name}
                      </RecordLink>
                    </div>
                  )),
                ),
              ]
            : []),
        ]}
      />
      {dialog}
    </Card>
  );
}
