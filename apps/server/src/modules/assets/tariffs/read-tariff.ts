import {
  type getStationTariff,
  maxTariffVersions,
  type TariffPeriod,
  type TariffVersion,
} from '@evcs/contract/asset-details';
import type { OutputOf } from '@evcs/contract/endpoint';
import { formatPrice } from '@evcs/domain/money';
import { addDays, toIso } from '@evcs/domain/time';
import { hasId } from '../../../platform/db/conditions.ts';
import type { Db } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import { ifKnown } from '../../../platform/if-known.ts';
import type { PricedPeriod } from './tariff-periods.ts';

const presentPeriod = ({
  electricityPrice,
  servicePrice,
  ...when
}: PricedPeriod): TariffPeriod => ({
  ...when,
  electricityPrice: ifKnown(electricityPrice, formatPrice),
  servicePrice: ifKnown(servicePrice, formatPrice),
  totalPrice:
    electricityPrice === null || servicePrice === null
      ? null
      : formatPrice(electricityPrice + servicePrice),
});

/** The rows come newest first. A version holds until any newer one begins. */
function presentVersions(
  rows: Pick<Row<'stationTariffs'>, 'id' | 'since' | 'receivedAt'>[],
  today: string,
) {
  let until: string | undefined;
  return rows.map(({ id, since, receivedAt }): TariffVersion => {
    const version = { id: String(id), since, receivedAt: toIso(receivedAt) };
    if (until && until <= since) return { ...version, lastDay: null, state: 'replaced' };
    const lastDay = until ? addDays(until, -1) : null;
    until = since;
    const isPast = lastDay !== null && lastDay < today;
    return { ...version, lastDay, state: since > today ? 'coming' : isPast ? 'past' : 'current' };
  });
}

/** The caller has checked that the station is in scope. */
export async function readTariff(
  db: Db,
  stationId: number,
  today: string,
  versionId?: string,
): Promise<OutputOf<typeof getStationTariff>> {
  const newestFirst = db
    .selectFrom('stationTariffs')
    .where('stationId', '=', stationId)
    .orderBy('id', 'desc');
  const rows = await newestFirst
    .select(['id', 'since', 'receivedAt'])
    .limit(maxTariffVersions)
    .execute();
  const shown = await (
    versionId ? newestFirst.where(hasId('id', versionId)) : newestFirst.where('since', '<=', today)
  )
    .select('periods')
    .limit(1)
    .executeTakeFirst();
  const periods = (shown?.periods ?? []).filter(
    ({ fromDay, toDay }) => versionId || ((fromDay ?? today) <= today && today <= (toDay ?? today)),
  );
  return { periods: periods.map(presentPeriod), versions: presentVersions(rows, today) };
}
