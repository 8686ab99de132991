import type { Overview } from '@evcs/contract/overview';
import {
  Card,
  formatNumber,
  LoadingState,
  type Query,
  useCities,
  usePage,
  useTint,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import classes from './county-coverage.module.css';
import { stationQuery } from '../stats.ts';

/** Every county as a tile, the darker the more piles it has. One with no station stands out. */
export function CountyCoverage({
  counties,
  query,
}: {
  counties: Overview['counties'];
  query: Query;
}) {
  const { t } = useLingui();
  const { linkTo } = usePage();
  const cities = useCities();
  const tint = useTint();
  const title = t`County coverage`;
  if (!cities) {
    return (
      <Card title={title}>
        <LoadingState />
      </Card>
    );
  }
  const rows = cities
    .map((city) => ({
      ...city,
      tiles: city.counties.flatMap(({ code }) => counties.find(({ key }) => key === code) ?? []),
    }))
    .filter(({ tiles }) => tiles.length > 0);
  const tiles = rows.flatMap((row) => row.tiles);
  const all = tiles.length;
  const covered = tiles.filter(({ stations }) => stations > 0).length;
  const most = Math.max(1, ...tiles.map(({ piles }) => piles ?? 0));

  return (
    <Card title={title} note={t`${covered} of ${all} have a station · piles`}>
      <dl className={classes.cities}>
        {rows.map((city) => (
          <div key={city.code}>
            <dt>{city.name}</dt>
            <dd>
              {city.tiles.map(({ key, name, stations, piles }) => (
                <a
                  key={key}
                  className={classes.county}
                  href={linkTo('stationList', stationQuery({ ...query, countyCode: key }))}
                  title={name}
                  data-bare={stations === 0 || undefined}
                  style={
                    stations > 0
                      ? { background: tint(0.06 + 0.4 * Math.sqrt((piles ?? 0) / most)) }
                      : undefined
                  }
                >
                  <span>{name}</span>
                  <b>{formatNumber(piles)}</b>
                </a>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
