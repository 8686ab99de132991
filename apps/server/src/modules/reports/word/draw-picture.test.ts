import { expect, test } from 'vitest';
import { drawChart } from '../paper/chart.ts';
import { drawPicture } from './draw-picture.ts';

test('each Chinese label has its own shape, though the server has no font', async () => {
  const pictures = new Set();
  // Without a glyph, each of these would be the same empty box.
  const labels = ['杭', '衢', '猇', '鄞', '<'];
  for (const label of labels) {
    const svg = drawChart({ unit: { zh: '千瓦时', en: 'kWh' }, bars: [{ label, value: 3 }] }, 'zh');
    pictures.add(Buffer.from(await drawPicture(svg)).toString('base64'));
  }
  expect(pictures.size).toBe(labels.length);
});
