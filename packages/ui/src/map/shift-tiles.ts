import { toGcj02 } from '@evcs/domain/coordinates';
import { addProtocol, MercatorCoordinate } from 'maplibre-gl';

export const tileSize = 256;

/** The corner of a GCJ-02 tile, in the pixels of WGS-84 tiles at the same zoom. */
function cornerInWgs84(z: number, x: number, y: number) {
  const tiles = 2 ** z;
  const middle = new MercatorCoordinate((x + 0.5) / tiles, (y + 0.5) / tiles);
  const shifted = MercatorCoordinate.fromLngLat(toGcj02(middle.toLngLat(), 'wgs84'));
  return {
    left: Math.round((x - (shifted.x - middle.x) * tiles) * tileSize),
    top: Math.round((y - (shifted.y - middle.y) * tiles) * tileSize),
  };
}

const tilesUnder = (pixel: number) =>
  new Set([Math.floor(pixel / tileSize), Math.ceil(pixel / tileSize)]);

// Redrawing the tiles with an offset lets every position, outline and camera stay in GCJ-02.
addProtocol('wgs84', async ({ url }, { signal }) => {
  const [place = '', encoded = ''] = url.replace('wgs84://', '').split('?');
  const [z = 0, x = 0, y = 0] = place.split('/').map(Number);
  const { left, top } = cornerInWgs84(z, x, y);
  const canvas = new OffscreenCanvas(tileSize, tileSize);

  async function draw(column: number, row: number) {
    const address = decodeURIComponent(encoded)
      .replaceAll('{z}', String(z))
      .replaceAll('{x}', String(column))
      .replaceAll('{y}', String(row));
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(`The tile server answered ${response.status}.`);
    const image = await createImageBitmap(await response.blob());
    canvas
      .getContext('2d')
      ?.drawImage(image, column * tileSize - left, row * tileSize - top, tileSize, tileSize);
    image.close();
  }

  await Promise.all(
    [...tilesUnder(left)].flatMap((column) => [...tilesUnder(top)].map((row) => draw(column, row))),
  );
  return { data: canvas.transferToImageBitmap() };
});

/** Turns a URL template for WGS-84 tiles into one that gives GCJ-02 tiles. */
export const shiftedTiles = (template: string) =>
  `wgs84://{z}/{x}/{y}?${encodeURIComponent(template)}`;
