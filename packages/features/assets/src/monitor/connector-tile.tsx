import type { Connector } from '@evcs/contract/equipment';
import { RecordLink, useText } from '@evcs/ui';
import { Trans, useLingui } from '@lingui/react/macro';
import { memo } from 'react';
import { Charge } from '../connectors/charge.tsx';
import { Age } from '../live/age.tsx';
import { describeStatus } from '../live/live-status.tsx';
import { StateIcon } from '../live/state-icon.tsx';
import classes from './monitor.module.css';

/** A reload keeps the objects that did not change, so only the tiles that did are drawn again. */
export const ConnectorTile = memo(function ConnectorTile({ connector }: { connector: Connector }) {
  const { t } = useLingui();
  const text = useText();
  const { id, connectorId, status, since, seenAt, ratedKw, order } = connector;
  const { label, tone } = describeStatus(status);
  return (
    <article className={classes.tile} data-tone={tone} aria-label={connectorId}>
      <header>
        <StateIcon status={status} />
        <b title={text(label)}>{text(label)}</b>
        {since && <Age at={since} />}
      </header>
      <div className={classes.soc} style={{ width: `${Math.min(order?.soc ?? 0, 100)}%` }} />
      <p className={classes.code} title={connectorId}>
        {connectorId}
      </p>
      <p>
        {order && <Charge order={order} />}
        {ratedKw !== null && <span>{ratedKw} kW</span>}
      </p>
      <p>
        <span>
          {seenAt ? (
            <Trans>
              Seen <Age at={seenAt} ago />
            </Trans>
          ) : (
            t`Never seen`
          )}
        </span>
        <RecordLink kind="connector" id={id}>
          {t({ message: 'History', context: 'of statuses' })}
        </RecordLink>
      </p>
    </article>
  );
});
