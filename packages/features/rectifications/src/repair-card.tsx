import { queryFor } from '@evcs/api-client';
import type { OutputOf } from '@evcs/contract/endpoint';
import {
  getRectificationHistory,
  type RectificationDetail,
  rectificationLabels as names,
  type RepairCheck,
} from '@evcs/contract/rectifications';
import { repairStateLabels } from '@evcs/domain/rectifications';
import { Card, formatTime, Notice, QueryFailure, RecordLink, StatusBadge, useText } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import classes from './notices.module.css';

type History = OutputOf<typeof getRectificationHistory>;

const toMinute = (time: string | null) => formatTime(time).slice(0, 16);

export function RepairVerdict({ repair: { verdict, items } }: { repair: RepairCheck }) {
  const { t } = useLingui();
  const all = items.length;
  const mended = items.filter(({ state }) => state === 'mended').length;
  if (verdict === 'notApplicable') {
    return (
      <Notice tone="info">{t`Statuses and orders cannot show this repair. The supervisor judges it by the reply.`}</Notice>
    );
  }
  if (verdict === 'passed')
    return <Notice tone="success">{t`The platform's check is passed.`}</Notice>;
  return (
    <Notice tone="warning">
      {items[0]?.connector
        ? t`The platform's check does not find it mended: ${mended} of ${all} connectors pass.`
        : t`The platform's check does not find the feed mended.`}
    </Notice>
  );
}

/** Where a time lies on the picture, from 0 to 100. */
const placeOf = ({ from, to }: History, time: string) =>
  (100 * (Date.parse(time) - Date.parse(from))) / (Date.parse(to) - Date.parse(from));

function Strip({
  history,
  spans,
  notice,
}: {
  history: History;
  spans: History['rows'][number]['spans'];
  notice: RectificationDetail;
}) {
  const { t } = useLingui();
  const outages = spans.filter(({ state }) => state === 'down').length;
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the picture is drawn, and has no file
    <div className={classes.strip} role="img" aria-label={t`Status history. Outages: ${outages}`}>
      {spans.map(({ from, to, state }) => (
        <span
          key={from + state}
          data-state={state}
          title={`${toMinute(from)} – ${toMinute(to)}`}
          style={{
            left: `${placeOf(history, from)}%`,
            width: `${placeOf(history, to) - placeOf(history, from)}%`,
          }}
        />
      ))}
      {notice.events
        .filter(({ step }) => step === 'issue' || step === 'reply')
        .map(({ step, at }, index) => (
          <i
            key={index}
            data-step={step}
            title={toMinute(at)}
            style={{ left: `${placeOf(history, at)}%` }}
          />
        ))}
    </div>
  );
}

/** The platform's own check of each connector, with a picture of when it was up and down. */
export function RepairCard({
  notice,
  repair,
}: {
  notice: RectificationDetail;
  repair: RepairCheck;
}) {
  const { t } = useLingui();
  const text = useText();
  const hasPicture = repair.needsStatus && repair.items.length > 0;
  const {
    data: history,
    error,
    refetch,
  } = useQuery({ ...queryFor(getRectificationHistory, { id: notice.id }), enabled: hasPicture });
  const hours = notice.rules.repairHours;
  const time = toMinute(repair.checkedAt);
  const connectorRule = repair.needsStatus
    ? t`Each connector must have been up for ${hours} hours, and have booked an order since it came back.`
    : t`This operator sends no statuses, so each connector must only have booked an order since the notice was drafted.`;

  return (
    <Card
      title={text(names.repair)}
      note={notice.endedAt ? t`As it stood at closing, ${time}` : t`As of ${time}`}
    >
      <Stack gap={12}>
        <RepairVerdict repair={repair} />
        {repair.items.length > 0 && (
          <>
            <Text size="sm" c="dimmed">
              {notice.cause === 'silentFeed'
                ? t`Statuses must have been arriving again for ${hours} hours.`
                : connectorRule}
            </Text>
            <ul className={classes.checks}>
              {repair.items.map(({ connector, state, upSince, orderAt }) => {
                const spans = history?.rows.find(
                  (row) => row.connector?.id === connector?.id,
                )?.spans;
                const [since, ordered] = [toMinute(upSince), toMinute(orderAt)];
                const drafted = notice.connectors.find(({ id }) => id === connector?.id)?.since;
                const before = drafted && toMinute(drafted);
                const evidence =
                  before &&
                  (notice.cause === 'zeroEnergy'
                    ? t`Last order before the notice: ${before}`
                    : t`Down since ${before} when drafted`);
                return (
                  <li key={connector?.id ?? 'feed'}>
                    <div>
                      {connector ? (
                        <RecordLink kind="connector" id={connector.id}>
                          {connector.name}
                        </RecordLink>
                      ) : (
                        t`The operator's feed`
                      )}
                      <StatusBadge tone={repairStateLabels[state].tone}>
                        {text(repairStateLabels[state].label)}
                      </StatusBadge>
                      <small>
                        {[
                          evidence,
                          upSince && t`Up since ${since}`,
                          orderAt && t`Order at ${ordered}`,
                        ]
                          .filter(Boolean)
                          .join(' · ')}
                      </small>
                    </div>
                    {history && spans && <Strip history={history} spans={spans} notice={notice} />}
                  </li>
                );
              })}
            </ul>
          </>
        )}
        {error && <QueryFailure error={error} onRetry={() => void refetch()} />}
        {history && (
          <div className={classes.key}>
            <div>
              <span>{toMinute(history.from)}</span>
              <span>{toMinute(history.to)}</span>
            </div>
            <p>
              <span>
                <b data-state="up" />
                {t`Working`}
              </span>
              <span>
                <b data-state="down" />
                {t`Offline or faulty`}
              </span>
              <span>
                <b />
                {t`No status received`}
              </span>
              <span>
                <i data-step="issue" />
                {text(names.issuedAt)}
              </span>
              <span>
                <i data-step="reply" />
                {text(names.repliedAt)}
              </span>
            </p>
          </div>
        )}
      </Stack>
    </Card>
  );
}
