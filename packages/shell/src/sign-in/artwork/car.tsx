import { At, glow, night, pathThrough, Plane, type Point, shade, white } from './solids.tsx';

const width = 50;

/** The body from the side, tail to nose: x, z, and whether glass follows. */
// prettier-ignore
const profile: [x: number, z: number, glass?: true][] = [
  [1, 8], [0, 22], [3, 29], [12, 31], [24, 39], [36, 43], [52, 44], [64, 43, true], [72, 39, true],
  [87, 29], [100, 27], [111, 24], [117, 20], [119, 14], [118, 8],
];

/** A car that faces along x, with its charging port at `[16, 50, 24]`. */
export function Car({ at, color, scale }: { at: Point; color: string; scale?: number }) {
  const panels = profile.slice(4).map(([x, z], index) => {
    const [fromX, fromZ, glass] = profile[index + 3] ?? [x, z];
    const steepness = Math.atan2(fromZ - z, x - fromX);
    const fill = glass ? shade(night, 45) : shade(color, Math.round(Math.abs(steepness) * 16));
    const d = pathThrough([
      [fromX, 0, fromZ],
      [x, 0, z],
      [x, width, z],
      [fromX, width, fromZ],
    ]);
    return <path key={d} d={`${d}z`} fill={fill} stroke={fill} strokeWidth={0.6} />;
  });

  return (
    <At at={at} scale={scale}>
      <Plane facing="top" at={[0, 0, 0]}>
        <rect x={-3} width={126} height={width + 7} rx={12} fill={night} opacity={0.45} />
      </Plane>
      <path
        d={pathThrough([
          [3, 0, 29],
          [12, 0, 31],
          [12, width, 31],
          [3, width, 29],
        ])}
        fill={color}
      />
      {panels}
      <Plane facing="left" at={[0, width, 0]}>
        <path d={`M${profile.map(([x, z]) => `${x} ${-z}`).join('L')}`} fill={shade(color, 34)} />
        <path d="M20-31Q32-41 52-41T82-29z" fill={shade(night, 25)} />
        <path d="M51-42v31M80-28l2 17M40-25h6m14 0h6" stroke={shade(color, 55)} fill="none" />
        <path d="M1-25h7" stroke="#ff7b7b" strokeWidth={2.5} />
        <path d="m109-21 8 2" stroke={white} strokeWidth={2.5} strokeLinecap="round" />
        <circle cx={16} cy={-24} r={2.6} fill={glow} />
        {[27, 95].map((x) => (
          <g key={x} transform={`translate(${x} -10)`}>
            <circle r={11} fill={night} />
            <circle r={6.5} fill={shade(white, 35)} />
            <circle r={2.2} fill={night} />
          </g>
        ))}
      </Plane>
      <Plane facing="right" at={[118, width, 19]}>
        <path d="M2 0h10m26 0h10" stroke="#fff" strokeWidth={3} strokeLinecap="round" />
        <path d="M12 0h26" stroke={glow} />
        <rect x={12} y={6} width={26} height={4} rx={2} fill={night} opacity={0.7} />
      </Plane>
    </At>
  );
}
