import type { TargetMetric } from '@evcs/domain/targets';

export interface GridShape {
  regions: { regionCode: string; regionName: string }[];
  metrics: { metric: TargetMetric; label: string }[];
}

export const cellKey = (regionCode: string, metric: TargetMetric) => `${regionCode} ${metric}`;

const plain = (text: string) =>
  text
    .normalize('NFKC')
    .replaceAll(/\(.*\)|\s/g, '')
    .toLowerCase();
const isWord = (text = '') => /^\P{N}/u.test(text) && /\p{L}/u.test(text);

/**
 * Where a block that was copied from a spreadsheet goes. Rows that begin with a region's name go to that region,
 * and columns under a header to that metric. Bare figures go down and across from the chosen cell. If anything
 * has no place, nothing is pasted, and `stray` says what.
 */
export function placeBlock(
  text: string,
  { regions, metrics }: GridShape,
  at: { row: number; column: number },
): { cells: Record<string, string> } | { stray: string } {
  const lines = text
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => line.split('\t').map((cell) => cell.trim()));
  const metricOf = (header: string) => metrics.find(({ label }) => plain(label) === plain(header));
  const regionOf = (name: string) =>
    regions.find(({ regionCode, regionName }) =>
      [regionCode, regionName, regionName.replace(/[省市县区]$/, '')]
        .map(plain)
        .includes(plain(name)),
    );
  const header = lines[0]?.some(metricOf) ? lines.shift() : undefined;
  const isNamed = lines.some(
    ([first = '', second]) => second !== undefined && (isWord(first) || regionOf(first)),
  );
  const cells: Record<string, string> = {};
  for (const [down, line] of lines.entries()) {
    const region = isNamed ? regionOf(line[0] ?? '') : regions[at.row + down];
    for (const [across, value] of [...line.entries()].slice(isNamed ? 1 : 0)) {
      if (value === '') continue;
      const column = header
        ? metricOf(header[across] ?? '')
        : metrics[at.column + across - (isNamed ? 1 : 0)];
      if (!region) return { stray: line.join(' ') };
      if (!column) return { stray: header?.[across] || value };
      cells[cellKey(region.regionCode, column.metric)] = value;
    }
  }
  return { cells };
}
