import type { ReactNode } from 'react';
import classes from './artwork.module.css';
import {
  accent,
  At,
  Block,
  glow,
  ground,
  night,
  pathThrough,
  Plane,
  type Point,
  project,
  shade,
  steps,
  white,
} from './solids.tsx';

interface Standing {
  at: Point;
  scale?: number;
}

export const Bolt = ({ transform, fill }: { transform: string; fill: string }) => (
  <path d="M2-10-7 2h6l-1 8 9-12h-6z" transform={transform} fill={fill} />
);

/** The slab that a scene stands on, over a grid that fades into the night. */
export function Island({ size, children }: { size: number; children: ReactNode }) {
  return (
    <>
      <Plane facing="top" at={[0, 0, -16]}>
        {steps(3, 30, 26).map((margin) => (
          <rect
            key={margin}
            x={-margin}
            y={-margin}
            width={size + 2 * margin}
            height={size + 2 * margin}
            rx={margin}
            fill="none"
            stroke={white}
            opacity={3 / margin}
          />
        ))}
      </Plane>
      <Block at={[0, 0, -16]} size={[size, size, 16]} color={shade(night, 55)} />
      <Plane facing="top" at={[0, 0, 0]}>
        <rect width={size} height={size} fill={ground} />
        <path d={`M0 ${size}H${size}V0`} fill="none" stroke={accent} strokeWidth={1.5} />
        {children}
      </Plane>
    </>
  );
}

export function Pile({ at, scale }: Standing) {
  const face = (
    <>
      <rect x={3} y={4} width={20} height={32} rx={3} fill={night} />
      <Bolt transform="translate(13 16) scale(.8)" fill={glow} />
      <path d="M7 30h12" stroke={glow} strokeWidth={2} strokeDasharray="3 1.5" />
      <rect y={52} width={26} height={5} fill={accent} />
    </>
  );
  const side = <path d="M4 8h8m-8 4h8m-8 4h8" stroke={shade(white, 70)} />;
  return (
    <At at={at} scale={scale}>
      <Block at={[-3, -3, 0]} size={[22, 32, 4]} color={shade(white, 55)} />
      <Block at={[0, 0, 4]} size={[16, 26, 64]} color={white} right={face} left={side} />
    </At>
  );
}

/** A line along which energy or data runs. */
export function Current({ d, width = 2 }: { d: string; width?: number }) {
  return (
    <g fill="none" stroke={glow} strokeLinecap="round" strokeLinejoin="round">
      <path d={d} strokeWidth={width * 3} opacity={0.16} />
      <path d={d} strokeWidth={width} opacity={0.55} />
      <path d={d} strokeWidth={width} className={classes.pulse} />
    </g>
  );
}

export const Route = ({ through }: { through: Point[] }) => <Current d={pathThrough(through)} />;

export function Cable({ from, to }: { from: Point; to: Point }) {
  const sag = ([x, y]: Point) => project([x + 4, y + 14, -4]);
  return <Current d={`M${project(from)}C${sag(from)} ${sag(to)} ${project(to)}`} width={2.4} />;
}

export function Tree({ at, scale }: Standing) {
  return (
    <At at={at} scale={scale}>
      <ellipse rx={13} ry={7} fill={night} opacity={0.3} />
      <path d="M0 0v-14" stroke={shade(white, 55)} strokeWidth={2.5} />
      <path d="M0-52c9 6 15 19 15 27A15 14 0 0 1 0-11z" fill="#4fd6a8" />
      <path d="M0-52c-9 6-15 19-15 27A15 14 0 0 0 0-11z" fill={shade('#4fd6a8', 35)} />
    </At>
  );
}

export function Turbine({ at, scale }: Standing) {
  return (
    <At at={at} scale={scale}>
      <path d="M-4 0l2.5-130h3L4 0a4 2 0 0 1-8 0" fill={shade(white, 30)} />
      <g transform="translate(0 -130) skewY(14)" fill={white}>
        <g className={classes.rotor}>
          {steps(3, 120, 20).map((angle) => (
            <path key={angle} d="M-1.5 0-5-14 0-58 2.5-12z" transform={`rotate(${angle})`} />
          ))}
        </g>
        <circle r={4} />
      </g>
    </At>
  );
}

/** A pane of glass in the air, 130 by 80, with a chart on it. */
export function Pane({
  at,
  facing,
  children,
}: {
  at: Point;
  facing: 'left' | 'right';
  children: ReactNode;
}) {
  return (
    <g className={classes.floating}>
      <Plane facing={facing} at={at}>
        <rect
          width={130}
          height={80}
          rx={7}
          fill={shade(night, 70)}
          fillOpacity={0.85}
          stroke={white}
          strokeOpacity={0.35}
        />
        <circle cx={13} cy={13} r={3} fill={glow} />
        <path d="M22 13h34" stroke={white} strokeWidth={3} strokeLinecap="round" opacity={0.6} />
        {children}
      </Plane>
    </g>
  );
}

export const Bars = ({ heights }: { heights: number[] }) =>
  heights.map((height, index) => (
    <rect
      key={height}
      x={12 + index * 16}
      y={70 - height}
      width={10}
      height={height}
      rx={2}
      fill={index === heights.length - 1 ? glow : accent}
    />
  ));
