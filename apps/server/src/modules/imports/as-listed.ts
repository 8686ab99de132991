import { isAnyOf } from '../../platform/db/bulk.ts';
import type { Db } from '../../platform/db/db.ts';
import type { GatheredStation } from './gather-stations.ts';

/** About 10 cm: more than a workbook's 15 digits lose. */
const sameDegrees = 1e-6;

/**
 * The list shows a pile count and an in-service date even where they are only worked out. A cell that
 * repeats what the list shows is dropped, so that an export does not come back as a declaration.
 */
export async function dropListedFacts(
  db: Db,
  operatorId: string,
  stations: readonly GatheredStation[],
): Promise<void> {
  const rows = await db
    .selectFrom('stations')
    .select(['code', 'pileCount', 'inServiceOn', 'lng', 'lat'])
    .where('operatorId', '=', operatorId)
    .where(
      isAnyOf(
        'code',
        stations.flatMap(({ facts }) => facts.id ?? []),
      ),
    )
    .execute();
  const stored = new Map(rows.map((row) => [row.code, row]));
  for (const { facts } of stations) {
    const listed = stored.get(facts.id ?? '');
    if (!listed) continue;
    if (facts.piles === listed.pileCount && facts.dcPiles === null && facts.acPiles === null)
      facts.piles = null;
    if (facts.inService === listed.inServiceOn) facts.inService = null;
    if (isNear(facts.lng, listed.lng) && isNear(facts.lat, listed.lat)) {
      facts.lng = listed.lng;
      facts.lat = listed.lat;
    }
  }
}

const isNear = (a: number | null, b: number | null) =>
  a !== null && b !== null && Math.abs(a - b) < sameDegrees;
