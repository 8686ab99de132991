import type { StationColumns } from '@evcs/contract/maps';

/** For stories. */
export const sampleStations: StationColumns = {
  places: [{ cityCode: '330400', countyCode: '330402' }],
  id: ['1'],
  place: [0],
  lng: [120.78],
  lat: [30.75],
  piles: [3],
  declaredPiles: [0],
  connectors: [6],
  ratedKw: [360],
  idle: [2],
  notCharging: [0],
  charging: [1],
  reserved: [0],
  fault: [1],
  offline: [0],
};
