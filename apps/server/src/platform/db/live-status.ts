import { hourMs } from '@evcs/domain/time';
import { type RawBuilder, sql, type SqlBool } from 'kysely';

/** An operator is silent once it has sent no status for this long. */
export const silenceMs = 3 * hourMs;

export const isHeard = (operatorColumn: string, now: Date): RawBuilder<SqlBool> =>
  sql`${sql.ref(operatorColumn)} in (
    select operator_id from status_spells where last_seen_at > ${new Date(now.getTime() - silenceMs)}
  )`;

/**
 * A connector's status, or null while its operator is silent or has never sent one.
 * For a query over `connectors` with a left join to `connector_states`.
 */
export const liveStatus = (now: Date): RawBuilder<number | null> =>
  sql`(case when ${isHeard('connectors.operatorId', now)} then connector_states.status end)`;
