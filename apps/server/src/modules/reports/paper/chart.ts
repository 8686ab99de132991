import type { Language, Text } from '@evcs/domain/text';
import { escape } from 'es-toolkit';

export interface Chart {
  unit: Text;
  /** A marked bar has the strong colour. A value of null is unknown, and has no bar. */
  bars: { label: string; value: number | null; isMarked?: boolean }[];
}

export const chartSize = { width: 600, height: 240 };
const plot = { left: 48, right: 596, top: 34, bottom: 200 };

/** The largest first. */
const scales = {
  zh: [
    [1e8, '亿'],
    [1e4, '万'],
  ],
  en: [
    [1e6, 'million '],
    [1e3, 'thousand '],
  ],
} as const;

const text = (x: number, y: number, words: string, rest = 'text-anchor="middle"') =>
  `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" ${rest}>${escape(words)}</text>`;

const widthOf = (words: string) => 6.4 * words.replaceAll(/[^ -~]/g, '00').length;

/** A column chart as SVG. The screen shows it as it is, and the Word file as a picture. */
export function drawChart({ unit, bars }: Chart, language: Language): string {
  const largest = Math.max(...bars.map(({ value }) => value ?? 0));
  const [divisor, prefix] = scales[language].find(([size]) => largest >= size) ?? [1, ''];
  const most = largest / divisor;
  const magnitude = 10 ** Math.floor(Math.log10(most / 4));
  const step = magnitude * ([1, 2, 5].find((times) => times * magnitude * 5 >= most) ?? 10);
  const lines = Math.ceil(most / step);
  const yOf = (value: number) => plot.bottom - (value / (lines * step)) * (plot.bottom - plot.top);
  const slot = (plot.right - plot.left) / bars.length;
  const width = Math.min(36, slot * 0.64);
  const isSlanted = bars.some(({ label }) => widthOf(label) > slot - 2);
  const hasMarks = bars.some(({ isMarked }) => isMarked);

  const grid = Array.from({ length: lines + 1 }, (_, at) => {
    const y = yOf(at * step);
    const label = text(
      plot.left - 6,
      y + 4,
      String(Number((at * step).toPrecision(6))),
      'text-anchor="end"',
    );
    return `<path d="M${plot.left} ${y.toFixed(1)}H${plot.right}" stroke="${at === 0 ? '#777' : '#ddd'}"/>${label}`;
  });
  const columns = bars.map(({ label, value, isMarked }, at) => {
    const x = plot.left + slot * (at + 0.5);
    const below = plot.bottom + 16;
    const name = isSlanted
      ? text(
          x + 6,
          below - 4,
          label,
          `font-size="10" text-anchor="end" transform="rotate(-28 ${(x + 6).toFixed(1)} ${below - 4})"`,
        )
      : text(x, below, label);
    if (value === null) return name + text(x, plot.bottom - 5, '—');
    const shown = Math.max(0, value / divisor);
    const y = yOf(shown);
    const bar = `<rect x="${(x - width / 2).toFixed(1)}" y="${y.toFixed(1)}" width="${width.toFixed(1)}" height="${(plot.bottom - y).toFixed(1)}" fill="${isMarked || !hasMarks ? '#2458a6' : '#a9c1e6'}"/>`;
    const figure =
      slot > 34 || isMarked
        ? text(
            x,
            y - 5,
            shown.toFixed(most < 10 ? 2 : most < 1000 ? 1 : 0),
            'font-size="11" text-anchor="middle"',
          )
        : '';
    return bar + name + figure;
  });
  const unitLabel = text(
    2,
    14,
    language === 'zh' ? `单位：${prefix}${unit.zh}` : `${prefix}${unit.en}`,
    '',
  );
  const { width: w, height: h } = chartSize;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${w}" height="${h}" viewBox="0 0 ${w} ${h}" font-family="sans-serif" font-size="12" fill="#333">${unitLabel}${grid.join('')}${columns.join('')}</svg>`;
}
