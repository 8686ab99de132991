import type { LikeForLike } from '@evcs/contract/stats';
import { Notice } from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { Text } from '@mantine/core';
import { signedPercent } from './change.tsx';
import { formatBase } from './periods.ts';
import type { Stats } from './stats.ts';

type Compared = Pick<Stats, 'totals' | 'likeForLike' | 'lateOperators'>;

const namesShown = 5;

/** What a reader must know before quoting a figure or its change: the bases, and whose data is missing. */
export function ComparisonNotes({ of }: { of: Compared | undefined }) {
  const { t, i18n } = useLingui();
  if (!of) return null;
  const { totals, likeForLike, lateOperators } = of;
  const { dataUpTo } = totals;
  if (!totals.isCovered && !dataUpTo) {
    return (
      <Notice tone="info">{t`The records do not cover this range, so its use is unknown. An operator's records begin with its first booked order.`}</Notice>
    );
  }

  function list(all: string[]) {
    const names = new Intl.ListFormat(i18n.locale, { style: 'narrow' }).format(
      all.slice(0, namesShown),
    );
    const count = all.length;
    return count > namesShown ? t`${names} and others, ${count} in all` : names;
  }
  function describe(label: string, key: keyof LikeForLike) {
    const base = formatBase(totals[key].base);
    const same = likeForLike[key];
    const isShown = Object.values(totals[key]).some((value) => typeof value === 'number');
    if (!base || !(isShown || same)) return [];
    const change = signedPercent(same?.energyKwh ?? null);
    const joined = list(same?.joined.map(({ name }) => name) ?? []);
    // An operator whose next file is still to come has a line of its own.
    const stopped = same?.fellSilent.filter(
      (one) => !lateOperators.some((other) => other.key === one.key),
    );
    const silent = list(stopped?.map(({ name }) => name) ?? []);
    return [
      t`${label}: against ${base}`,
      same && t`like for like, energy ${change}`,
      joined && t`joined: ${joined}`,
      silent && t`fell silent: ${silent}`,
    ]
      .filter(Boolean)
      .join(' · ');
  }
  const late = list(lateOperators.map(({ name, dataUpTo: day }) => `${name} (${day})`));
  const lines = [
    describe(t`Prev.`, 'onPrevious'),
    describe(t`YoY`, 'onYearBefore'),
    late && !dataUpTo ? t`Files end before the range does: ${late}` : [],
  ].flat();
  return (
    <>
      {dataUpTo && (
        <Notice tone="info">{t`Data up to ${dataUpTo}. Later days are unknown until the next file comes, so no change is given.`}</Notice>
      )}
      {lines.length > 0 && (
        <Text component="div" role="note" size="xs" c="dimmed" px={4} my={-6}>
          {lines.map((line) => (
            <div key={line}>{line}</div>
          ))}
        </Text>
      )}
    </>
  );
}
