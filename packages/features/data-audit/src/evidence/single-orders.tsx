import type { EvidenceOf } from '@evcs/contract/audit-findings';
import { formatKwh } from '@evcs/domain/energy';
import { formatNumber, formatTime, RecordLink } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Button, Group } from '@mantine/core';
import { useState } from 'react';
import { Explanation, Lanes } from './parts.tsx';

type Span = EvidenceOf<'overlap'>['cases'][number]['order'];

const stretchOf = ({ startTime, endTime }: Span): [number, number] => [
  Date.parse(startTime),
  Date.parse(endTime),
];
const timesOf = (from: string, to: string | null) =>
  `${formatTime(from)} → ${to ? formatTime(to) : '…'}`;
const minutesOf = (seconds: number) => formatNumber(seconds / 60, 2);
const withMargin = (from: number, to: number, share: number): [number, number] => [
  from - share * (to - from),
  to + share * (to - from),
];

const orderLink = (role: string, { id, orderNo }: Span) => (
  <>
    {role}{' '}
    <RecordLink kind="order" id={id}>
      {orderNo}
    </RecordLink>
  </>
);

const connectorLink = ({ id, code }: { id: string; code: string }) => (
  <RecordLink kind="connector" id={id}>
    {code}
  </RecordLink>
);

/** One of the worst cases, and the buttons that choose it. */
function useCase<Case>(cases: Case[]) {
  const { t } = useLingui();
  const [chosen, choose] = useState(0);
  const chooser = cases.length > 1 && (
    <Group gap={4} role="group" aria-label={t`The worst cases`}>
      {cases.map((_, index) => {
        const position = index + 1;
        return (
          <Button
            key={position}
            size="compact-sm"
            variant={index === chosen ? 'light' : 'default'}
            aria-pressed={index === chosen}
            onClick={() => choose(index)}
          >{t`Case ${position}`}</Button>
        );
      })}
    </Group>
  );
  return { shown: cases[chosen], chooser };
}

export function Overlap({ cases, overMinutes }: EvidenceOf<'overlap'>) {
  const { t } = useLingui();
  const { shown, chooser } = useCase(cases);
  if (!shown) return null;
  const { order, first, connector, seconds } = shown;
  const [earlier, later] = [stretchOf(first), stretchOf(order)];
  const doubt: [number, number] = [later[0], Math.min(earlier[1], later[1])];
  const minutes = minutesOf(seconds);
  return (
    <Explanation
      title={t`Two orders at once`}
      actions={chooser}
      steps={[
        [t`A connector charges one vehicle at a time`, connectorLink(connector)],
        [t`The later order starts`, formatTime(order.startTime)],
        [
          t`The first of the two ends`,
          formatTime(earlier[1] < later[1] ? first.endTime : order.endTime),
        ],
        [t`They overlap by more than the bound`, t`${minutes} minutes > ${overMinutes} minutes`],
      ]}
    >
      <Lanes
        scale={withMargin(earlier[0], Math.max(earlier[1], later[1]), 0.06)}
        lanes={[
          {
            name: orderLink(t`First to start, not concerned`, first),
            value: timesOf(first.startTime, first.endTime),
            tone: 'info',
            bar: earlier,
            doubt,
          },
          {
            name: orderLink(t`Order concerned`, order),
            value: timesOf(order.startTime, order.endTime),
            tone: 'warning',
            bar: later,
            doubt,
          },
        ]}
        doubtLabel={t`Both orders claim the connector`}
      />
    </Explanation>
  );
}

export function IdleOrder({ cases, leastMinutes }: EvidenceOf<'idleOrder'>) {
  const { t } = useLingui();
  const { shown, chooser } = useCase(cases);
  if (!shown) return null;
  const { order, connector, seconds, idleSince, idleUntil, chargingAt } = shown;
  const ran = stretchOf(order);
  const minutes = minutesOf(seconds);
  return (
    <Explanation
      title={t`The order beside the connector's status`}
      actions={chooser}
      steps={[
        [t`The connector does report charging, as it did at`, formatTime(chargingAt)],
        [t`It was reported idle`, timesOf(idleSince, idleUntil)],
        [
          t`The order ran, while its operator was sending statuses`,
          timesOf(order.startTime, order.endTime),
        ],
        [
          t`It lasted at least as long as the bound`,
          t`${minutes} minutes ≥ ${leastMinutes} minutes`,
        ],
      ]}
    >
      <Lanes
        scale={withMargin(...ran, 0.8)}
        lanes={[
          {
            name: orderLink(t`Order concerned`, order),
            value: timesOf(order.startTime, order.endTime),
            tone: 'warning',
            bar: ran,
            doubt: ran,
          },
          {
            name: (
              <>
                {t`Reported idle by connector`} {connectorLink(connector)}
              </>
            ),
            value: timesOf(idleSince, idleUntil),
            tone: 'success',
            bar: [Date.parse(idleSince), idleUntil ? Date.parse(idleUntil) : Infinity],
            doubt: ran,
          },
        ]}
        doubtLabel={t`Billed as charging, but reported idle`}
      />
    </Explanation>
  );
}

export function OverPower({ cases, factor, leastMinutes }: EvidenceOf<'overPower'>) {
  const { t } = useLingui();
  const { shown, chooser } = useCase(cases);
  if (!shown) return null;
  const { order, pile, wh, seconds, addedSeconds, ratedW } = shown;
  const [meanW, boundW] = [(wh * 3600) / seconds, ratedW * factor];
  const kw = (watts: number) => `${formatNumber(watts / 1000, 2)} kW`;
  const [minutes, kwh, mean] = [minutesOf(seconds), formatKwh(wh), kw(meanW)];
  return (
    <Explanation
      title={t`Mean power beside the pile's rating`}
      actions={chooser}
      steps={[
        [
          addedSeconds > 0
            ? t`Its duration, plus 59 seconds because its file gave whole minutes`
            : t`It lasted at least as long as the bound`,
          t`${minutes} minutes ≥ ${leastMinutes} minutes`,
        ],
        [t`Its mean power`, t`${kwh} kWh ÷ ${minutes} minutes × 60 = ${mean}`],
        [t`The most that is plausible`, `${kw(ratedW)} × ${factor} = ${kw(boundW)}`],
        [t`Its power is above that`, `${mean} > ${kw(boundW)}`],
      ]}
    >
      <Lanes
        scale={[0, meanW * 1.05]}
        lanes={[
          {
            name: (
              <>
                {t`That day's rating of pile`}{' '}
                <RecordLink kind="pile" id={pile.id}>
                  {pile.code}
                </RecordLink>
              </>
            ),
            value: kw(ratedW),
            tone: 'info',
            bar: [0, ratedW],
          },
          {
            name: t`The most that is plausible`,
            value: kw(boundW),
            tone: 'neutral',
            bar: [0, boundW],
          },
          {
            name: orderLink(t`Order concerned`, order),
            value: mean,
            tone: 'warning',
            bar: [0, meanW],
            doubt: [boundW, meanW],
          },
        ]}
        doubtLabel={t`Power that the pile cannot have given`}
      />
    </Explanation>
  );
}
