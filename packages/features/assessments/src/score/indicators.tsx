import type { ScoreDetail } from '@evcs/contract/assessments';
import { type IndicatorKey, indicatorLabels } from '@evcs/domain/assessments';
import { rounded } from '@evcs/domain/fraction';
import { countedSeconds, type IndicatorResult } from '@evcs/domain/scoring';
import { Card, formatNumber, StatusBadge, Track, usePage, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Anchor } from '@mantine/core';
import classes from './score.module.css';

export const formatValue = (key: IndicatorKey, value: number | null): string =>
  key === 'inspection' || value === null
    ? formatNumber(value, 2)
    : `${formatNumber(100 * value, 2)}%`;

interface Source {
  /** How the value follows from the station's facts, or why there is none. */
  sum: string;
  link: [label: string, href: string | undefined];
}

function useSources({
  facts,
  rules,
  station,
  stationId,
  from,
  to,
  median,
  assessment,
}: ScoreDetail): Record<IndicatorKey, Source> {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const hours = (seconds: number) => formatNumber(seconds / 3600, 1);
  const [up, known, absent, charging, served] = [
    facts.upSeconds,
    facts.knownSeconds,
    facts.absentSeconds,
    facts.chargingSeconds,
    facts.serviceSeconds,
  ].map(hours);
  const counted = hours(rounded(countedSeconds(facts, rules), 0));
  const [orders, timely, normal] = [facts.orders, facts.timelyOrders, facts.normalOrders].map(
    (count) => formatNumber(count),
  );
  const { noticesDue, noticesOnTime, marks, isFileOnly } = facts;
  const { unknownPercent, timelyHours, normalKwh } = rules;
  const middle = formatValue('utilisation', median);
  const range = { station: station.id, from, to };
  const toOrders: Source['link'] = [t`See the orders`, linkTo('orderList', range)];
  const noFeed =
    isFileOnly && t`Its operator sends only files, so this is left out and the rest are scaled.`;
  const noOrders = facts.orders === 0 && t`It booked no order, and earns no points.`;
  return {
    availability: {
      sum:
        noFeed ||
        [
          t`${up} connector hours up ÷ ${counted} counted. Of ${served} in service, ${known} had a known status; unknown time beyond ${unknownPercent}% counts as down.`,
          facts.absentSeconds > 0
            ? t`Connectors that were dropped while down, and came back, add ${absent} hours down.`
            : '',
        ].join(' '),
      link: [t`See the outages`, isFileOnly ? undefined : linkTo('availability', range)],
    },
    timelyBills: {
      sum:
        noFeed ||
        noOrders ||
        t`${timely} bills that came within ${timelyHours} hours ÷ ${orders} booked orders`,
      link:
        facts.timelyOrders < facts.orders && !isFileOnly
          ? [
              t`See the late bills`,
              linkTo('orderList', { ...range, lateAfterHours: String(timelyHours) }),
            ]
          : toOrders,
    },
    normalCharges: {
      sum:
        noOrders ||
        t`${normal} of at least ${normalKwh} kWh that no charger fault stopped ÷ ${orders} booked orders`,
      link:
        facts.normalOrders < facts.orders
          ? [
              t`See the failed charges`,
              linkTo('orderList', { ...range, abnormalBelowKwh: String(normalKwh) }),
            ]
          : toOrders,
    },
    utilisation: {
      sum:
        noOrders ||
        (facts.hasDc
          ? t`${charging} connector hours charging ÷ ${served} in service. The province's median with DC is ${middle}.`
          : t`${charging} connector hours charging ÷ ${served} in service. The province's median with AC only is ${middle}.`),
      link: toOrders,
    },
    rectification: {
      sum:
        noticesDue === 0
          ? t`No notice was due, so it earns all the points.`
          : t`${noticesOnTime} on time ÷ ${noticesDue} due in the period`,
      link: [t`See the notices`, linkTo('rectificationList', { station: station.id })],
    },
    inspection: {
      sum:
        marks === 0
          ? t`It has no mark, so this is left out and the rest are scaled.`
          : marks === 1
            ? t`The inspectors' mark, out of 100`
            : t`The mean of ${marks} quarters' marks`,
      link: [
        t`See the marks`,
        linkTo('markList', {
          q: stationId,
          ...(marks === 1 && assessment.period.includes('Q') && { period: assessment.period }),
        }),
      ],
    },
  };
}

export function Indicators({ score }: { score: ScoreDetail }) {
  const { t } = useLingui();
  const sources = useSources(score);
  return (
    <Card title={t`How the points were earned`} note={t`Points rise evenly between the bounds`}>
      {score.indicators.map((indicator) => (
        <Indicator key={indicator.key} indicator={indicator} {...sources[indicator.key]} />
      ))}
    </Card>
  );
}

function Indicator({
  indicator,
  sum,
  link: [linkLabel, href],
}: Source & { indicator: IndicatorResult }) {
  const { t } = useLingui();
  const text = useText();
  const { key, value, points, fullPoints, gain, isSetByAppeal } = indicator;
  const [shown, none, all] = [value, indicator.none, indicator.all].map((each) =>
    formatValue(key, each),
  );
  const share = (points ?? 0) / fullPoints;
  const [earned, lost] = [formatNumber(points, 3), formatNumber(gain, 1)];
  const isBetween = value !== null && share > 0 && share < 1;
  return (
    <section className={classes.indicator} aria-label={text(indicatorLabels[key])}>
      <header>
        <h3>{text(indicatorLabels[key])}</h3>
        {value !== null && <b>{shown}</b>}
        {isSetByAppeal && <StatusBadge tone="info">{t`Set by appeal`}</StatusBadge>}
        <span>
          {points === null ? (
            t`Not counted`
          ) : (
            <>
              <b>{earned}</b> / {fullPoints}
            </>
          )}
        </span>
      </header>
      {points !== null && (
        <>
          <Track
            share={share}
            mark={share}
            tone={share === 1 ? 'success' : share >= 0.6 ? 'info' : 'danger'}
          />
          <div className={classes.bounds}>
            <span>{t`No points up to ${none}`}</span>
            {gain >= 0.05 && <span>{t`All its points would add ${lost} to the score`}</span>}
            <span>{t`All from ${all}`}</span>
          </div>
        </>
      )}
      <p>
        {isSetByAppeal ? t`An upheld appeal set the value. As it was measured: ${sum}` : sum}{' '}
        {href && (
          <Anchor href={href} inherit underline="always">
            {linkLabel}
          </Anchor>
        )}
      </p>
      {isBetween && (
        <p>{`(${shown} − ${none}) ÷ (${all} − ${none}) × ${fullPoints} ≈ ${earned}`}</p>
      )}
    </section>
  );
}
