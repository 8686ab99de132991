// The region data is large, so only the server imports it. Browsers ask the server for their
// province.
export { placeOfName } from './regions/place-of-name.ts';
export { findProvince, isDividedCity, placeOfCode, regionName } from './regions/provinces.ts';
export type { City, Place, Province, Region } from './regions/provinces.ts';
