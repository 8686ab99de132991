import type { ReactNode } from 'react';
import { mix } from '@evcs/ui/theme';
import { useConsole } from '../../console-store.ts';
import { palettes } from './palettes.ts';

// An isometric drawing kit. x runs down to the right, y down to the left, and z up.

export type Point = readonly [x: number, y: number, z: number];

export const night = 'var(--art-night)';
export const ground = 'var(--art-ground)';
export const accent = 'var(--art-accent)';
export const glow = 'var(--art-glow)';
export const white = '#f3f7ff';

const slope = Math.sqrt(3) / 2;

export const project = ([x, y, z]: Point) =>
  `${((x - y) * slope).toFixed(1)} ${((x + y) / 2 - z).toFixed(1)}`;

export const pathThrough = (points: readonly Point[]) => `M${points.map(project).join('L')}`;

/** Shadows take the colour of the night around the scene. */
export function shade(color: string, percent: number) {
  const palette = palettes[useConsole.getState().audience];
  return mix(
    palette[color.slice('var('.length, -1)] ?? color,
    palette['--art-haze'] ?? color,
    percent / 100,
  );
}

export const steps = (count: number, gap: number, first = 0) =>
  Array.from({ length: count }, (_, index) => first + index * gap);

interface Placed {
  at: Point;
  children?: ReactNode;
}

export const At = ({ at, scale = 1, children }: Placed & { scale?: number }) => (
  <g transform={`translate(${project(at)}) scale(${scale})`}>{children}</g>
);

const planes = {
  top: `${slope} .5 ${-slope} .5`,
  left: `${slope} .5 0 1`,
  right: `${slope} -.5 0 1`,
};

/** Lays flat drawing on the ground, or on a wall that faces left or right. */
export const Plane = ({ facing, at, children }: Placed & { facing: keyof typeof planes }) => (
  <g transform={`matrix(${planes[facing]} ${project(at)})`}>{children}</g>
);

interface BlockProps {
  at: Point;
  size: Point;
  color: string;
  /** Drawing on each face, from the face's top left corner. */
  top?: ReactNode;
  left?: ReactNode;
  right?: ReactNode;
}

export function Block({ at, size: [length, width, height], color, top, left, right }: BlockProps) {
  return (
    <At at={at}>
      <Plane facing="left" at={[0, width, height]}>
        <rect width={length + 0.3} height={height} fill={shade(color, 48)} />
        {left}
      </Plane>
      <Plane facing="right" at={[length, width, height]}>
        <rect width={width} height={height} fill={shade(color, 22)} />
        {right}
      </Plane>
      <Plane facing="top" at={[0, 0, height]}>
        <rect width={length + 0.3} height={width + 0.3} fill={color} />
        {top}
      </Plane>
    </At>
  );
}
