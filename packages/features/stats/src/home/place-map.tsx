import { queryFor } from '@evcs/api-client';
import { labels } from '@evcs/contract/labels';
import type { Overview } from '@evcs/contract/overview';
import { getSite } from '@evcs/contract/site';
import { statsLabels } from '@evcs/contract/stats';
import {
  Card,
  formatCompact,
  formatPercent,
  LoadingState,
  type Query,
  RegionMap,
  useCities,
  useLanguage,
  usePage,
  useText,
} from '@evcs/ui';
import { useLingui } from '@lingui/react/macro';
import { SegmentedControl } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { groupQuery } from '../stats.ts';

const measures = {
  energyKwh: labels.energy,
  availability: statsLabels.availability,
  piles: labels.piles,
};

/** The cities, or one city's counties. Each opens its own home page. */
export function PlaceMap({ overview, where }: { overview: Overview | undefined; where: Query }) {
  const { t } = useLingui();
  const text = useText();
  const language = useLanguage();
  const { linkTo } = usePage();
  const [measure, setMeasure] = useState<keyof typeof measures>('energyKwh');
  const province = useQuery(queryFor(getSite, {})).data?.provinceCode;
  const city = useCities()?.find(({ counties }) =>
    counties.some(({ code }) => overview?.places.some(({ key }) => key === code)),
  );
  const code = overview?.parts === 'county' ? city?.code : province;
  const title = overview?.parts === 'county' ? t`Counties` : t`Cities`;
  const known =
    overview?.places.flatMap((place) => (place[measure] === null ? [] : Number(place[measure]))) ??
    [];
  const [least, most] = [Math.min(...known), Math.max(...known)];
  // It is low availability that should catch the eye.
  const isLowDark = measure === 'availability';
  const tone = isLowDark ? 'warning' : 'info';
  const depthOf = (value: number) =>
    most === least ? 0.5 : (isLowDark ? most - value : value - least) / (most - least);
  const show = (value: number | null) =>
    isLowDark ? formatPercent(value) : formatCompact(value, language);
  const options = (['energyKwh', 'availability', 'piles'] as const).map((value) => ({
    value,
    label: text(measures[value]),
  }));
  return (
    <Card
      title={title}
      actions={
        <SegmentedControl
          size="xs"
          aria-label={t`Measure`}
          data={options}
          value={measure}
          onChange={setMeasure}
        />
      }
    >
      {overview && code ? (
        <RegionMap
          code={code}
          title={title}
          regions={overview.places.map((place) => {
            const value = place[measure] === null ? null : Number(place[measure]);
            const href = linkTo('home', {
              ...where,
              ...(city && overview.parts === 'county' && { cityCode: city.code }),
              ...groupQuery(overview.parts, place.key),
            });
            return {
              code: place.key,
              value: show(value),
              href,
              ...(value !== null && { tone, depth: depthOf(value) }),
            };
          })}
          legend={[...new Set(known.length > 0 ? [least, most] : [])].map((value) => ({
            tone,
            depth: depthOf(value),
            label: `${show(value)}${measure === 'energyKwh' ? ' kWh' : ''}`,
          }))}
        />
      ) : (
        <LoadingState />
      )}
    </Card>
  );
}
