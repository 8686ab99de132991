import { type Point, toGcj02 } from '@evcs/domain/coordinates';
import type { Place } from '@evcs/domain/regions';
import type { Services } from '../../../platform/services.ts';
import {
  isDerivedStationCode,
  isLocalPile,
  locateStation,
  stationCodeOf,
  type StationDraft,
} from '../../assets/index.ts';
import { readingsOf } from '../as-listed.ts';
import { stationFields } from '../columns/station-fields.ts';
import type { StationRow } from '../rows/station-row.ts';
import type { TableRow } from '../rows/table-row.ts';
import { loadEquipment } from './known-equipment.ts';
import { datums } from '@evcs/domain/datums';

/** Two lists seldom give one station the very same position. */
const nearMetres = 300;
/** With the same address, only a position in another part of town speaks against it. */
const sameAddressMetres = 3000;

interface Whereabouts {
  /** The ways in which its address may be written. */
  addresses: string[];
  position: Point | undefined;
  /** Locating costs time, so it is done only for stations that share a name. */
  locate: () => Promise<Place | undefined>;
}

interface KnownStation extends Whereabouts {
  /** The id under which it was stored or first met. It stays the same throughout the import. */
  key: string;
  /** It differs from the key once a row has given the real id of a station that had a derived one. */
  code: string;
}

function metresBetween(a: Point, b: Point): number {
  const metresPerDegree = 111_320;
  const east = (a.lng - b.lng) * Math.cos((a.lat * Math.PI) / 180);
  return Math.hypot(east, a.lat - b.lat) * metresPerDegree;
}

/** A second run may state the datum that the first lacked, which moves a position by up to a kilometre or so. */
const isSameInAnotherDatum = (a: Point, b: Point): boolean =>
  datums.some(
    (datum) =>
      Math.min(metresBetween(toGcj02(a, datum), b), metresBetween(a, toGcj02(b, datum))) < 5,
  );

const plain = (text: string) => text.normalize('NFKC').replaceAll(/\s/g, '').toLowerCase();

const hasSameAddress = (a: Whereabouts, b: Whereabouts): boolean =>
  a.addresses.some((address) => b.addresses.includes(address));

/** What either leaves unknown contradicts nothing. */
async function mayBeSamePlace(row: Whereabouts, known: Whereabouts): Promise<boolean> {
  const isSameAddress = hasSameAddress(row, known);
  if (!isSameAddress && row.addresses.length > 0 && known.addresses.length > 0) return false;
  if (row.position && known.position) {
    const metres = metresBetween(row.position, known.position);
    // The county may have been worked out from this very position, so it adds nothing.
    if (metres < 5 || isSameInAnotherDatum(row.position, known.position)) return true;
    if (metres > (isSameAddress ? sameAddressMetres : nearMetres)) return false;
  }
  const [ours, theirs] = [await known.locate(), await row.locate()];
  return (['cityCode', 'countyCode'] as const).every(
    (key) => !ours?.[key] || !theirs?.[key] || ours[key] === theirs[key],
  );
}

const pointOf = ({ lng, lat }: { lng: number | null; lat: number | null }) =>
  lng === null || lat === null ? undefined : { lng, lat };

/** Knows an operator's stations, and those that a file adds, and says which of them each row means. */
export async function loadStations(
  { db, province }: Pick<Services, 'db' | 'province'>,
  operatorId: string,
) {
  const equipment = await loadEquipment(db, operatorId);
  const byCode = new Map<string, KnownStation>();
  const byName = new Map<string, Set<KnownStation>>();
  const addName = (name: string, station: KnownStation) =>
    byName.set(plain(name), (byName.get(plain(name)) ?? new Set<KnownStation>()).add(station));

  const stored = await db
    .selectFrom('stations')
    .select(['code', 'name', 'address', 'lng', 'lat', 'cityCode', 'countyCode'])
    .where('operatorId', '=', operatorId)
    .execute();
  for (const { code, name, address, cityCode, countyCode, ...point } of stored) {
    const station = {
      key: code,
      code,
      addresses: readingsOf(address).map(plain),
      position: pointOf(point),
      locate: () => Promise.resolve({ cityCode, countyCode }),
    };
    byCode.set(code, station);
    for (const reading of readingsOf(name)) addName(reading, station);
  }

  function whereaboutsOf(facts: StationRow['station']): Whereabouts {
    const draft = {
      areaCode: facts.areaCode ?? undefined,
      city: facts.city ?? undefined,
      district: facts.district ?? undefined,
      address: facts.address ?? undefined,
      position: pointOf(facts),
    };
    let place: Promise<Place | undefined> | undefined;
    return {
      addresses: facts.address === null ? [] : [plain(facts.address)],
      position: draft.position,
      locate: () => (place ??= locateStation(province, draft)),
    };
  }

  /** The stations that a row may mean, if its id is missing or new. */
  async function findFitting({ station: facts, pile }: StationRow, where: Whereabouts) {
    const namesakes = [...(byName.get(plain(facts.name ?? '')) ?? [])];
    const hasRealId = facts.id !== null && !isDerivedStationCode(facts.id);
    const derived = byCode.get(derivedCodeOf(facts));
    const holder = namesakes.find(({ key }) => pile && key === equipment.stationKeyOf(pile.pile));
    if (!hasRealId && holder && pile && !isLocalPile(pile.pile) && facts.address === null)
      return [holder];

    const fitting: KnownStation[] = [];
    for (const known of new Set(derived ? [derived, ...namesakes] : namesakes)) {
      if (hasRealId && !isDerivedStationCode(known.code)) continue;
      // Staff may have edited the name or the address from which its id was derived.
      const addresses = known === derived ? where.addresses : known.addresses;
      if (await mayBeSamePlace(where, { ...known, addresses })) fitting.push(known);
    }
    if (fitting.length < 2) return fitting;

    // Release 3.2.0 stored one station for each name and address, be the address given or not.
    const alike = fitting.filter((known) =>
      facts.address === null ? known.addresses.length === 0 : hasSameAddress(where, known),
    );
    const [only, other] = alike;
    if (only && !other && (only === derived || facts.address !== null)) return alike;
    const { position } = where;
    const onTheSpot = fitting.filter(
      (known) => position && known.position && isSameInAnotherDatum(position, known.position),
    );
    if (onTheSpot.length === 1) return onTheSpot;
    // Stations with real ids came from elsewhere, and the one with this row's derived id from a file like this.
    const withoutId = fitting.filter(({ code }) => isDerivedStationCode(code));
    if (withoutId.length === 1 && withoutId[0] === derived && !holder) return withoutId;
    // An export of piles names their stations only by name and county.
    return holder && fitting.includes(holder) ? [holder] : fitting;
  }

  function bringNew(facts: StationRow['station'], where: Whereabouts): KnownStation {
    const { name, address, areaCode, city, district, lng, lat } = facts;
    const place = JSON.stringify([address, areaCode, city, district, lng, lat]);
    const code =
      facts.id ??
      (byCode.has(derivedCodeOf(facts))
        ? stationCodeOf({ name: name ?? undefined, address: place })
        : derivedCodeOf(facts));
    const station = byCode.get(code) ?? { key: code, code, ...where };
    byCode.set(code, station);
    return station;
  }

  return {
    /**
     * Gives the row the ids of the station, pile and connector that it means, and returns that station's key.
     * A row that may mean several stations is rejected.
     */
    async identify(row: TableRow, read: StationRow): Promise<string | undefined> {
      const facts = read.station;
      const where = whereaboutsOf(facts);
      const named = byCode.get(facts.id ?? '');
      const [fitting, ...others] = named ? [named] : await findFitting(read, where);
      if (others.length > 0) {
        const count = others.length + 1;
        row.reject(
          {
            zh: `有 ${count} 座同名充电站都与此行相符；请补充地址、区县或已有的充电站编码`,
            en: `is the name of ${count} stations that all fit this row; give its address, its county or its stored id`,
          },
          stationFields.name,
        );
        return undefined;
      }

      const station = fitting ?? bringNew(facts, where);
      if (!named && facts.id !== null && !isDerivedStationCode(facts.id)) {
        station.code = facts.id;
        byCode.set(facts.id, station);
      }
      if (fitting) learn(fitting, where, facts);
      if (facts.name !== null) addName(facts.name, station);
      facts.id = station.key;
      equipment.placeAt(station, read);
      return station.key;
    },

    /** The id to save a station under, with the derived one that it replaces. */
    codesOf(key: string | null): Pick<StationDraft, 'code' | 'formerCode'> {
      const station = byCode.get(key ?? '');
      if (!station) return {};
      return { code: station.code, formerCode: station.code === key ? undefined : station.key };
    },
  };
}

const derivedCodeOf = ({ name, address }: StationRow['station']): string =>
  stationCodeOf({ name: name ?? undefined, address: address ?? undefined });

/** Once a row has said where a station is, a later row of that name somewhere else is another station. */
function learn(station: KnownStation, where: Whereabouts, facts: StationRow['station']): void {
  if (station.addresses.length === 0) station.addresses = where.addresses;
  station.position ??= where.position;
  if (!(facts.areaCode ?? facts.city ?? facts.district ?? facts.address ?? facts.lng)) return;
  const { locate } = station;
  let place: Promise<Place | undefined> | undefined;
  station.locate = () =>
    (place ??= locate().then(async (known) =>
      known?.countyCode ? known : ((await where.locate()) ?? known),
    ));
}
