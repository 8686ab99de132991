import { sumBy } from 'es-toolkit/math';
import { useLanguage } from '../language.ts';
import {
  formatCompact,
  formatNumber,
  formatPercent,
  type Quantity,
  shareOf,
} from '../values/format.ts';
import classes from './charts.module.css';
import { NothingToDraw } from './nothing-to-draw.tsx';

interface RankingProps {
  title: string;
  /** The items may be in any order, as the ranking sorts them. */
  items: { key: string; name: string; value: Quantity; href?: string }[];
  /** The total that the shares are calculated from, when the items are only the top few. */
  whole?: Quantity;
}

export function Ranking({ title, items, whole }: RankingProps) {
  const language = useLanguage();
  const sizeOf = ({ value }: { value: Quantity }) => Number(value ?? 0);
  const isKnown = ({ value }: { value: Quantity }) => value !== null && value !== undefined;
  const ranked = [
    ...items.filter(isKnown).toSorted((a, b) => sizeOf(b) - sizeOf(a)),
    ...items.filter((item) => !isKnown(item)),
  ];
  if (items.length === 0) return <NothingToDraw />;
  const total = whole ?? sumBy(items, sizeOf);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must be able to scroll it
    <ol className={classes.ranking} aria-label={title} tabIndex={0}>
      {ranked.map(({ key, name, value, href }, index) => (
        <li key={key}>
          {isKnown({ value }) ? <span className={classes.rank}>{index + 1}</span> : <span />}
          <a className={classes.name} href={href} title={name}>
            {name}
          </a>
          <span className={classes.track}>
            <span style={{ width: `${(shareOf(value, ranked[0]?.value) ?? 0) * 100}%` }} />
          </span>
          <span className={classes.amount} title={formatNumber(value)}>
            {formatCompact(value, language)}
          </span>
          <span className={classes.share}>{formatPercent(shareOf(value, total))}</span>
        </li>
      ))}
    </ol>
  );
}
