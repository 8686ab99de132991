import { EventEmitter } from 'node:events';
import { chunk } from 'es-toolkit/array';
import { sql } from 'kysely';
import { applyChanges, type Change } from './db/bulk.ts';
import type { Database, Tx } from './db/db.ts';
import type { Owned } from './db/owned.ts';

export type LiveTopic = 'connectors' | 'orders' | 'equipmentAlarms';

interface LivePlace {
  stationId: number | null;
  cityCode: string | null;
  countyCode: string | null;
}

/**
 * Says where something changed, but not what. A screen then fetches the data again, under its usual
 * permission and scope.
 */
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

type Sent = [
  topic: LiveTopic,
  places: [
    operatorId: string,
    stationId: number | null,
    city: string | null,
    county: string | null,
  ][],
];

/** For `applyChanges`, where it must come first. Every server receives the change when the transaction commits. */
export function publishing(topic: LiveTopic, changed: readonly Owned<LivePlace>[]): Change {
  const distinct = new Set(
    changed.map(({ operatorId, stationId, cityCode, countyCode }) =>
      JSON.stringify([operatorId, stationId, cityCode, countyCode] satisfies Sent[1][number]),
    ),
  );
  const payloads = chunk([...distinct], placesPerNotification).map(
    (places) => `["${topic}",[${places.join()}]]`,
  );
  if (payloads.length === 0) return undefined;
  return sql`select pg_notify(${channel}, payload) from unnest(${payloads}::text[]) payload`;
}

export const publishChange = (
  tx: Tx,
  topic: LiveTopic,
  changed: readonly Owned<LivePlace>[],
): Promise<void> => applyChanges(tx, publishing(topic, changed));

export async function listenForChanges(database: Database): Promise<LiveChanges> {
  const changes: LiveChanges = new EventEmitter();
  changes.setMaxListeners(0);
  function hear(payload: string): void {
    if (changes.listenerCount('change') === 0) return;
    const [topic, sent]: Sent = JSON.parse(payload);
    for (const [operatorId, own] of Map.groupBy(sent, ([owner]) => owner)) {
      const places = own.map(([, stationId, cityCode, countyCode]) => ({
        stationId,
        cityCode,
        countyCode,
      }));
      changes.emit('change', { topic, operatorId, places });
    }
  }
  await database.listen(channel, hear, () => changes.emit('missed'));
  return changes;
}
