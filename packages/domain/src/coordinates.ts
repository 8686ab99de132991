import gcoord from 'gcoord';
import type { Datum } from './datums.ts';

export interface Point {
  lng: number;
  lat: number;
}

const systems = { gcj02: gcoord.GCJ02, wgs84: gcoord.WGS84, bd09: gcoord.BD09 };

const sixPlaces = (degrees: number) => Number(degrees.toFixed(6));

/** Coordinates as they are stored: GCJ-02, to six decimals. */
export function toGcj02(point: Point, datum: Datum): Point {
  const position: [number, number] = [point.lng, point.lat];
  const [lng, lat] = gcoord.transform(position, systems[datum], gcoord.GCJ02);
  return { lng: sixPlaces(lng), lat: sixPlaces(lat) };
}
