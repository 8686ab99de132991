import { EventEmitter } from 'node:events';
import { sql } from 'kysely';
import type { Database, Tx } from './db/db.ts';

export type LiveTopic = 'connectors' | 'orders';

interface LivePlace {
  stationId: number | null;
  cityCode: string | null;
  countyCode: string | null;
}

/** Says where something changed, and never what: a screen asks again, through its usual permission and scope. */
export interface LiveChange {
  topic: LiveTopic;
  operatorId: string;
  places: LivePlace[];
}

/** `missed` follows a lost connection, during which anything may have changed. */
export type LiveChanges = EventEmitter<{ change: [LiveChange]; missed: [] }>;

const channel = 'evcs_live';
/** A notification holds 8,000 bytes. */
const placesPerNotification = 100;

/** Every server hears of it when the transaction commits. */
export async function announce(
  tx: Tx,
  topic: LiveTopic,
  operatorId: string,
  changed: readonly LivePlace[],
): Promise<void> {
  const distinct = new Map(
    changed.map(({ stationId, cityCode, countyCode }) => [
      `${stationId} ${cityCode} ${countyCode}`,
      { stationId, cityCode, countyCode },
    ]),
  );
  const places = [...distinct.values()];
  for (let start = 0; start < places.length; start += placesPerNotification) {
    const change: LiveChange = {
      topic,
      operatorId,
      places: places.slice(start, start + placesPerNotification),
    };
    await sql`select pg_notify(${channel}, ${JSON.stringify(change)})`.execute(tx);
  }
}

export async function hearChanges(database: Database): Promise<LiveChanges> {
  const changes: LiveChanges = new EventEmitter();
  changes.setMaxListeners(0);
  await database.listen(
    channel,
    (payload) => changes.emit('change', JSON.parse(payload)),
    () => changes.emit('missed'),
  );
  return changes;
}
