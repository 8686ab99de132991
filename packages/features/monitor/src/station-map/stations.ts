import type { StationColumns } from '@evcs/contract/maps';
import { shareOf } from '@evcs/ui';
import { sum, sumBy } from 'es-toolkit/math';

export const refreshMs = 30_000;

function readStation(columns: StationColumns, id: string, at: number) {
  const value = (name: Exclude<keyof StationColumns, 'id' | 'places'>) => columns[name][at] ?? null;
  const [lng, lat, connectors] = [value('lng'), value('lat'), value('connectors')];
  const place = columns.places[value('place') ?? 0];
  const live = {
    idle: value('idle') ?? 0,
    notCharging: value('notCharging') ?? 0,
    charging: value('charging') ?? 0,
    reserved: value('reserved') ?? 0,
    fault: value('fault') ?? 0,
    offline: value('offline') ?? 0,
  };
  const known = sum(Object.values(live));
  return {
    id,
    cityCode: place?.cityCode ?? null,
    countyCode: place?.countyCode ?? null,
    position: lng === null || lat === null ? undefined : { lng, lat },
    piles: value('piles'),
    declaredPiles: value('declaredPiles') ?? 0,
    connectors,
    ratedKw: value('ratedKw'),
    known,
    unknown: Math.max(0, (connectors ?? 0) - known),
    ...live,
  };
}
export type MapStation = ReturnType<typeof readStation>;

export const readStations = (columns: StationColumns) =>
  columns.id.map((id, at) => readStation(columns, id, at));

export function sumStations(stations: MapStation[]) {
  const total = (pick: (station: MapStation) => number | null) =>
    sumBy(stations, (station) => pick(station) ?? 0);
  /**
   * Sums a value. The sum is zero when there are no stations, and unknown when no station has the
   * value.
   */
  const sumOrUnknown = (pick: (station: MapStation) => number | null) =>
    stations.length > 0 && stations.every((station) => pick(station) === null) ? null : total(pick);
  const known = total((station) => station.known);
  const offline = total((station) => station.offline);
  const charging = total((station) => station.charging);
  return {
    stations: stations.length,
    piles: sumOrUnknown((station) => station.piles),
    declaredPiles: total((station) => station.declaredPiles),
    connectors: sumOrUnknown((station) => station.connectors),
    ratedKw: sumOrUnknown((station) => station.ratedKw),
    idle: total((station) => station.idle),
    notCharging: total((station) => station.notCharging),
    charging,
    reserved: total((station) => station.reserved),
    fault: total((station) => station.fault),
    offline,
    unknown: total((station) => station.unknown),
    onlineRate: shareOf(known - offline, known),
    chargingRate: shareOf(charging, known),
  };
}
export type Sums = ReturnType<typeof sumStations>;

export const pointsOf = <Properties>(
  stations: MapStation[],
  propertiesOf: (station: MapStation) => Properties,
) => ({
  type: 'FeatureCollection' as const,
  features: stations.flatMap((station) =>
    station.position
      ? {
          type: 'Feature' as const,
          properties: propertiesOf(station),
          geometry: {
            type: 'Point' as const,
            coordinates: [station.position.lng, station.position.lat],
          },
        }
      : [],
  ),
});
