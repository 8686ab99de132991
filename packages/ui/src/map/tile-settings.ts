/** The `mapTiles` of a console's `config.json`. */
export interface MapTiles {
  street?: string;
  satellite?: string;
  key?: string;
  datum?: 'gcj02' | 'wgs84';
  credit?: string;
}

let settings: MapTiles = {};

export const tileSettings = (): MapTiles => settings;

export function configureTiles(tiles: MapTiles): void {
  settings = tiles;
}
