/** Turns a chart into a PNG with a font that comes with the product, so the server needs none of its own. */
import { readFile } from 'node:fs/promises';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { once } from 'es-toolkit';

const readPackaged = (path: string) => readFile(new URL(import.meta.resolve(path)));

/** The font comes in a hundred files, each with some of the characters. */
const start = once(async () => {
  await initWasm(await readPackaged('@resvg/resvg-wasm/index_bg.wasm'));
  const subsets: Record<string, string> = JSON.parse(
    String(await readPackaged('@fontsource/noto-sans-sc/unicode.json')),
  );
  return Object.entries(subsets).map(([name, ranges]) => ({
    file: `@fontsource/noto-sans-sc/files/noto-sans-sc-${name.replaceAll(/[[\]]/g, '')}-400-normal.woff2`,
    characters: new RegExp(`[${ranges.replaceAll(/(?:,?U\+)?([\da-f]+)/gi, '\\u{$1}')}]`, 'u'),
  }));
});

/** Three pixels for each of the chart's own are sharp in print. */
const zoom = 3;

export async function drawPicture(svg: string): Promise<Uint8Array> {
  const needed = (await start()).filter(({ characters }) => characters.test(svg));
  const fontBuffers = await Promise.all(needed.map(({ file }) => readPackaged(file)));
  const drawing = new Resvg(svg, {
    background: 'white',
    fitTo: { mode: 'zoom', value: zoom },
    font: { fontBuffers },
  });
  const picture = drawing.render();
  try {
    return picture.asPng();
  } finally {
    picture.free();
    drawing.free();
  }
}
