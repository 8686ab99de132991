import type { Tone } from '@evcs/domain/enums';
import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { useLanguage } from '../language.ts';
import { type Boundaries, boundariesOf, ringsOf } from '../map/boundaries.ts';
import { QueryFailure } from '../states/query-failure.tsx';
import { LoadingState } from '../states/states.tsx';
import classes from './region-map.module.css';

export interface Shade {
  tone: Tone;
  /** From 0 to 1. */
  depth?: number;
}

interface RegionMapProps {
  /** The region whose parts are drawn. */
  code: string;
  title: string;
  /** A part that is not here is drawn plain. */
  regions: (Partial<Shade> & { code: string; value: string; href?: string | undefined })[];
  legend: (Shade & { label: string })[];
}

const size = 400;
const opacityOf = (depth = 0.6) => 0.1 + 0.5 * depth;

function project(boundaries: Boundaries) {
  const box = { west: 180, east: -180, south: 90, north: -90 };
  for (const [lng = 0, lat = 0] of ringsOf(boundaries).flat())
    Object.assign(box, {
      west: Math.min(box.west, lng),
      east: Math.max(box.east, lng),
      south: Math.min(box.south, lat),
      north: Math.max(box.north, lat),
    });
  // A degree of longitude is shorter away from the equator.
  const squeeze = Math.cos(((box.south + box.north) / 2) * (Math.PI / 180));
  const scale = size / Math.max((box.east - box.west) * squeeze, box.north - box.south);
  const at = ([lng = 0, lat = 0]: number[]) =>
    [(lng - box.west) * squeeze * scale, (box.north - lat) * scale].map((value) =>
      value.toFixed(1),
    );
  return {
    viewBox: `-12 -6 ${at([box.east, box.south])
      .map((value) => Number(value) + 20)
      .join(' ')}`,
    shapes: boundaries.features.map((feature) => ({
      ...feature.properties,
      outline: ringsOf({ ...boundaries, features: [feature] })
        .map((ring) => `M${ring.map(at).join('L')}Z`)
        .join(''),
      label: feature.properties.labelAt && at(feature.properties.labelAt),
    })),
  };
}

/** A region's parts, shaded by a figure, each a link. It needs neither WebGL nor the map library. */
export function RegionMap({ code, title, regions, legend }: RegionMapProps) {
  const language = useLanguage();
  const { data, error, refetch } = useQuery(boundariesOf(code));
  const drawn = useMemo(() => data && project(data), [data]);
  if (!drawn)
    return error ? <QueryFailure error={error} onRetry={() => void refetch()} /> : <LoadingState />;
  const shapes = drawn.shapes.map((shape) => ({
    ...shape,
    name: shape[language],
    shown: regions.find((region) => region.code === shape.code),
  }));
  // Labels of small neighbours would cover each other. Those that are left out still show on hover.
  const labelled: typeof shapes = [];
  for (const shape of shapes) {
    const apart = (other: typeof shape, axis: number) =>
      Math.abs(Number(other.label?.[axis]) - Number(shape.label?.[axis]));
    if (shape.label && labelled.every((other) => apart(other, 0) > 44 || apart(other, 1) > 26))
      labelled.push(shape);
  }
  return (
    <div className={classes.map}>
      <div>
        <svg viewBox={drawn.viewBox} role="group" aria-label={title}>
          {shapes.map(({ code: key, name, outline, shown }) => (
            <a key={key} href={shown?.href} data-tone={shown?.tone ?? 'neutral'}>
              <title>{shown ? `${name} ${shown.value}` : name}</title>
              <path d={outline} fillOpacity={shown?.tone ? opacityOf(shown.depth) : 0.08} />
            </a>
          ))}
          {labelled.map(({ code: key, name, label: [x, y] = [], shown }) => (
            <text key={key} x={x} y={y} aria-hidden>
              {name}
              <tspan x={x} dy="1.15em">
                {shown?.value}
              </tspan>
            </text>
          ))}
        </svg>
      </div>
      <ul>
        {legend.map(({ label, tone, depth }) => (
          <li key={label} data-tone={tone}>
            <i style={{ opacity: opacityOf(depth) }} />
            {label}
          </li>
        ))}
      </ul>
    </div>
  );
}
