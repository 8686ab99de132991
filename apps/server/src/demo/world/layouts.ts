import { siteKind, stationType } from '@evcs/domain/enums';
import type { Drivers } from './visits.ts';

/** A kind of station: where it stands, what is built there and how busy it is. */
export interface Layout {
  landmark: string;
  type: number;
  siteKind: number;
  /** How common it is in a city's districts, and in the counties beyond. */
  weights: { urban: number; rural: number };
  /** The most DC piles that such a station has. It has at least half as many. */
  dcPiles: number;
  acPiles: number;
  /** The power of each of a DC pile's two guns. */
  gunW: number;
  /** Its demand as a multiple of an ordinary site's. */
  demand: number;
  /** The demand on a day off against a working day's. */
  weekend: number;
  drivers: Drivers;
}

type Row = [
  landmark: string,
  type: keyof typeof stationType.code,
  kind: keyof typeof siteKind.code,
  urban: number,
  rural: number,
  dcPiles: number,
  acPiles: number,
  gunKw: number,
  demand: number,
  weekend: number,
  drivers?: Drivers,
];

const rows: Row[] = [
  ['购物中心', 'public', 'buildingCarPark', 6, 4, 2, 2, 60, 1.1, 1.25],
  ['商务大厦', 'public', 'offices', 4, 1, 1, 4, 60, 1, 0.55],
  ['客运中心', 'public', 'transportHub', 2, 4, 3, 0, 60, 1.3, 1.15],
  ['体育中心', 'public', 'venue', 2, 2, 2, 2, 60, 0.8, 1.4],
  ['公园', 'public', 'greenSpace', 1, 2, 1, 2, 60, 0.7, 1.5],
  ['大道', 'public', 'roadside', 2, 3, 2, 0, 30, 0.9, 1],
  ['高速服务区', 'public', 'motorway', 0, 3, 2, 0, 120, 1.2, 1.5, 'travellers'],
  ['市民中心', 'public', 'publicBody', 1, 3, 1, 2, 60, 0.9, 0.6],
  ['花园小区', 'communityShared', 'residential', 3, 2, 0, 6, 0, 1.1, 1.1, 'residents'],
  ['科技园', 'unit', 'company', 2, 1, 1, 4, 30, 0.9, 0.4],
  ['物流园', 'logistics', 'industrialPark', 2, 1, 2, 0, 60, 1.2, 0.75, 'vans'],
  ['公交场站', 'bus', 'transportHub', 1, 1, 2, 0, 120, 1.3, 0.9, 'buses'],
  ['出租车服务区', 'taxi', 'transportHub', 2, 0, 3, 0, 60, 1.6, 1.05, 'taxis'],
  ['环卫基地', 'sanitation', 'publicBody', 1, 0, 1, 2, 60, 0.8, 0.9, 'vans'],
];

export const layouts = rows.map(
  ([
    landmark,
    type,
    kind,
    urban,
    rural,
    dcPiles,
    acPiles,
    gunKw,
    demand,
    weekend,
    drivers = 'cars',
  ]): Layout => ({
    landmark,
    type: stationType.code[type],
    siteKind: siteKind.code[kind],
    weights: { urban, rural },
    dcPiles,
    acPiles,
    gunW: gunKw * 1000,
    demand,
    weekend,
    drivers,
  }),
);

/** The kind that every second station of another kind becomes, so that these two are found all over the province. */
const secondUses: Record<string, string> = { 客运中心: '高速服务区', 出租车服务区: '公交场站' };

/**
 * What a station is used for, given what is built there. Changing the weights above would change the stations'
 * piles, which a demo that is already running has stored.
 */
export function layoutInUse(built: Layout, serial: number): Layout {
  const landmark = serial % 2 === 0 ? secondUses[built.landmark] : undefined;
  return layouts.find((layout) => layout.landmark === landmark) ?? built;
}
