import { Car } from './car.tsx';
import { Cable, Current, Island, Pane, Pile, Route, Tree } from './props.tsx';
import { accent, Block, glow, night, shade, steps, white } from './solids.tsx';

const serverFace = (
  <>
    <rect x={4} y={4} width={56} height={14} rx={2} fill={night} />
    <path d="M10 11h.1m7 0h.1" stroke={glow} strokeWidth={4} strokeLinecap="round" />
    <path d="M28 11h26" stroke={accent} strokeWidth={2} />
  </>
);

/** One pile at work, reporting to the platform. */
export function LinkScene() {
  return (
    <>
      <Pane facing="left" at={[215, -30, 200]}>
        <Current d="M12 62 32 50 50 56 72 36 92 42 118 22" />
        <path d="M12 70h106" stroke={white} opacity={0.25} />
      </Pane>
      <Island size={360}>
        <rect
          x={92}
          y={178}
          width={252}
          height={146}
          rx={12}
          fill={accent}
          fillOpacity={0.22}
          stroke={white}
          strokeOpacity={0.5}
        />
        <rect
          x={90}
          y={12}
          width={96}
          height={96}
          rx={12}
          fill={glow}
          fillOpacity={0.1}
          stroke={glow}
          strokeOpacity={0.5}
        />
      </Island>
      <Route
        through={[
          [50, 250, 0],
          [50, 140, 0],
          [138, 140, 0],
          [138, 92, 0],
        ]}
      />
      <Route
        through={[
          [170, 60, 0],
          [280, 60, 0],
          [280, -30, 0],
          [280, -30, 120],
        ]}
      />
      <Tree at={[30, 34, 0]} scale={1.4} />
      <Tree at={[26, 92, 0]} />
      {steps(5, 26).map((z) => (
        <Block
          key={z}
          at={[106, 28, z]}
          size={[64, 64, 22]}
          color={z === 104 ? white : shade(white, 8)}
          left={serverFace}
          right={serverFace}
        />
      ))}
      <Pile at={[30, 240, 0]} scale={2.1} />
      <Tree at={[330, 116, 0]} scale={0.9} />
      <Car at={[110, 204, 0]} color={white} scale={1.85} />
      <Cable from={[48, 295, 76]} to={[140, 297, 44]} />
    </>
  );
}
