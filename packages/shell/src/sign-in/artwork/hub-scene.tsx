import { Car } from './car.tsx';
import { Bars, Bolt, Cable, Island, Pane, Pile, Route, Tree, Turbine } from './props.tsx';
import { accent, Block, glow, night, shade, steps, white } from './solids.tsx';

const bays = [
  { y: 70, car: accent },
  { y: 160, car: undefined },
  { y: 250, car: white },
];

const solarCells = steps(9, 31, 4).flatMap((y) =>
  steps(2, 33, 4).map((x) => (
    <rect
      key={`${x} ${y}`}
      x={x}
      y={y}
      width={31}
      height={29}
      rx={1.5}
      fill={shade(accent, 25 + (y % 3) * 14)}
    />
  )),
);

const chargeLevel = steps(4, 9, 9).map((y) => (
  <rect
    key={y}
    x={9}
    y={y}
    width={22}
    height={6}
    rx={1}
    fill={y > 9 ? glow : night}
    opacity={0.9}
  />
));

/** A charging hub under a solar roof. */
export function HubScene() {
  return (
    <>
      <Pane facing="left" at={[170, -40, 175]}>
        <Bars heights={[14, 22, 18, 30, 26, 38, 46]} />
      </Pane>
      <Island size={360}>
        <rect x={262} width={74} height={360} fill={night} opacity={0.35} />
        <path d="M299 8v350" stroke={white} strokeWidth={2} strokeDasharray="18 16" opacity={0.5} />
        {bays.map(({ y, car }) => (
          <g key={y}>
            <rect
              x={92}
              y={y}
              width={150}
              height={78}
              rx={6}
              fill={car ? accent : glow}
              fillOpacity={0.16}
              stroke={car ? white : glow}
              strokeOpacity={0.55}
            />
            {!car && (
              <Bolt transform={`translate(175 ${y + 39}) rotate(-45) scale(2.2 3)`} fill={glow} />
            )}
          </g>
        ))}
      </Island>
      <Turbine at={[24, 20, 0]} scale={1.35} />
      <Route
        through={[
          [140, 30, 0],
          [76, 30, 0],
          [76, 300, 0],
        ]}
      />
      {steps(2, 46, 140).map((x) => (
        <Block key={x} at={[x, 10, 0]} size={[40, 32, 52]} color={white} left={chargeLevel} />
      ))}
      {steps(3, 130, 70).map((y) => (
        <Block key={y} at={[22, y, 0]} size={[6, 6, 112]} color={shade(white, 20)} />
      ))}
      {bays.map(({ y, car }) => (
        <g key={y}>
          <Pile at={[60, y + 32, 0]} />
          {car && <Car at={[108, y + 12, 0]} color={car} />}
          {car && <Cable from={[70, y + 58, 36]} to={[124, y + 62, 24]} />}
        </g>
      ))}
      <Block at={[4, 60, 112]} size={[72, 285, 5]} color={white} top={solarCells} />
      <Tree at={[348, 24, 0]} />
      <Tree at={[348, 64, 0]} scale={0.75} />
    </>
  );
}
