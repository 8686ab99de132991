import { PNG } from 'pngjs';

type Point = [x: number, y: number];

const [width, height] = [260, 88];

/** Part of an ellipse. Angles are in degrees, clockwise from three o'clock. */
const arc = ([x, y]: Point, [rx, ry]: Point, from: number, to: number): Point[] =>
  Array.from({ length: 17 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / 16) * Math.PI) / 180;
    return [x + rx * Math.cos(angle), y + ry * Math.sin(angle)];
  });

/** Each is one stroke, 28 by 48 around its centre. 1 and 7 are left out: tilted, they look alike. */
// oxfmt-ignore
const glyphs: Record<string, Point[]> = {
  0: arc([0, 0], [13, 24], 0, 360),
  2: [...arc([0, -12], [13, 12], 190, 400), [-14, 24], [14, 24]],
  3: [...arc([0, -13], [12, 11], 200, 460), ...arc([0, 11], [14, 13], 260, 520)],
  4: [[7, 24], [7, -24], [-15, 10], [16, 10]],
  5: [[12, -24], [-9, -24], ...arc([-1, 9], [15, 15], 225, 510)],
  6: [...arc([8, 8], [21, 32], 270, 180), ...arc([0, 10], [13, 14], 180, 540)],
  8: [...arc([0, -13], [11, 11], 90, 450), ...arc([0, 11], [14, 13], 270, 630)],
  9: [...arc([-8, -8], [21, 32], 90, 0), ...arc([0, -10], [13, 14], 0, 360)],
};

export const drawableDigits = Object.keys(glyphs);

const upTo = (limit: number): number => (Math.random() * 2 - 1) * limit;

/** A grey PNG of the digits, tilted and crossed by lines thin enough never to be taken for theirs. */
export function drawDigits(digits: readonly string[]): Buffer {
  const picture = new PNG({ width, height });
  const pixels = (picture.data = Buffer.alloc(width * height, 255));

  function dab([x, y]: Point, radius: number): void {
    for (let row = Math.floor(y - radius); row <= y + radius + 1; row++) {
      for (let column = Math.floor(x - radius); column <= x + radius + 1; column++) {
        const shade = 255 * Math.max(0.15, Math.hypot(column - x, row - y) - radius + 0.5);
        const index = row * width + column;
        pixels[index] = Math.min(pixels[index] ?? 0, shade);
      }
    }
  }
  function stroke(points: Point[], radius: number): void {
    for (const [index, [x, y]] of points.entries()) {
      const [toX, toY] = points[index + 1] ?? [x, y];
      const step = 1 / Math.hypot(toX - x, toY - y);
      for (let t = 0; t < 1; t += step) dab([x + (toX - x) * t, y + (toY - y) * t], radius);
    }
  }

  for (const [place, digit] of digits.entries()) {
    const [x, y] = [(width * (place + 1)) / (digits.length + 1) + upTo(3), height / 2 + upTo(9)];
    const [tilt, size] = [upTo(0.3), 1 + upTo(0.12)];
    const [cos, sin] = [size * Math.cos(tilt), size * Math.sin(tilt)];
    const glyph = glyphs[digit] ?? [];
    stroke(
      glyph.map(([u, v]) => [x + u * cos - v * sin, y + u * sin + v * cos]),
      2.6,
    );
  }
  for (const from of [0, 180]) {
    stroke(arc([width / 2, height / 2 + upTo(14)], [124, upTo(24)], from, from + 180), 0.8);
  }
  return PNG.sync.write(picture, { colorType: 0, inputColorType: 0, inputHasAlpha: false });
}
