import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { listVehicleCounts, VehicleCount } from '@evcs/contract/targets';
import { toKw } from '@evcs/domain/energy';
import { stationType } from '@evcs/domain/enums';
import { type Insertable, sql } from 'kysely';
import { applyChanges, inserting, isAnyOf } from '../../platform/db/bulk.ts';
import { hasId } from '../../platform/db/conditions.ts';
import type { Db, Tx } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row, Tables } from '../../platform/db/tables.ts';
import { notFound } from '../../platform/refusal.ts';
import type { Official } from '../../platform/viewer.ts';
import { ratioOf } from '../stats/index.ts';
import { regionsOf } from './regions.ts';

export function vehicleCountListing(
  db: Db,
  official: Official,
  { q = '', cityCode }: Partial<ParsedInputOf<typeof listVehicleCounts>>,
): Listing<
  Row<'vehicleCounts'> & { built: [piles: number, watts: number]; position: string },
  VehicleCount,
  'day' | 'regionCode' | 'vehicles'
> {
  const { language } = official.viewer;
  const names = new Map(
    regionsOf(official)
      .filter(
        ({ code, parentCode, name }) =>
          (!cityCode || code === cityCode || parentCode === cityCode) &&
          name[language].toLowerCase().includes(q.toLowerCase()),
      )
      .map(({ code, name }) => [code, name[language]]),
  );
  return {
    rows: db
      .selectFrom('vehicleCounts as counts')
      .selectAll()
      .select([
        // Within the newest day, a region comes before its parts.
        sql<string>`day::text || (999999 - region_code::integer)`.as('position'),
        sql<
          [number, number]
        >`(select json_build_array(coalesce(sum(piles), 0), coalesce(sum(rated_w), 0)) from station_asset_sums sums
          where sums.day <= counts.day and station_type = ${stationType.code.public} and region_code in (${official.province.code}, city_code, county_code))`.as(
          'built',
        ),
      ])
      .where(isAnyOf('regionCode', names.keys())),
    sorts: { day: 'position', regionCode: 'regionCode', vehicles: 'vehicles' },
    defaultSort: '-day',
    tieBreaker: 'id',
    isKeyed: true,
    present: ({ id, regionCode, day, vehicles, privatePiles, built: [publicPiles, watts] }) => ({
      id: String(id),
      regionCode,
      regionName: names.get(regionCode) ?? regionCode,
      day,
      vehicles,
      privatePiles,
      publicPiles,
      vehiclesPerPile: privatePiles === null ? null : ratioOf(vehicles, publicPiles + privatePiles),
      vehiclesPerPublicPile: ratioOf(vehicles, publicPiles),
      kwPerVehicle: ratioOf(toKw(watts), vehicles),
    }),
  };
}

/** A file without private piles leaves those that are stored. */
export const storeVehicleCounts = (
  tx: Tx,
  counts: Insertable<Tables['vehicleCounts']>[],
): Promise<void> =>
  applyChanges(
    tx,
    inserting(
      'vehicleCounts',
      counts,
      sql`on conflict (region_code, day) do update
      set vehicles = excluded.vehicles, private_piles = coalesce(excluded.private_piles, stored.private_piles)`,
    ),
  );

export async function deleteVehicleCount(tx: Tx, official: Official, id: string) {
  await tx
    .deleteFrom('vehicleCounts')
    .where(hasId('id', id))
    .where(
      isAnyOf(
        'regionCode',
        regionsOf(official).map(({ code }) => code),
      ),
    )
    .returning('id')
    .executeTakeFirstOrThrow(notFound);
  return {};
}
