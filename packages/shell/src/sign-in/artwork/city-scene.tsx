import { Car } from './car.tsx';
import { Bars, Bolt, Island, Pane, Pile, Route, Tree, Turbine } from './props.tsx';
import { accent, At, Block, glow, night, type Point, shade, steps, white } from './solids.tsx';

function Windows({ width, height }: { width: number; height: number }) {
  return steps(Math.floor((height - 10) / 13), 13, 9).flatMap((y) =>
    steps(Math.floor((width - 6) / 11), 11, 6).map((x) => {
      const lit = (x * 7 + y * 3 + height) % 5 === 0;
      return (
        <rect
          key={`${x} ${y}`}
          x={x}
          y={y}
          width={7}
          height={7}
          fill={lit ? glow : night}
          opacity={lit ? 1 : 0.4}
        />
      );
    }),
  );
}

function Tower({ at, size, color }: { at: Point; size: Point; color: string }) {
  const [length, width, height] = size;
  return (
    <Block
      at={at}
      size={size}
      color={color}
      top={<rect x={5} y={5} width={length - 10} height={width - 10} fill={shade(color, 18)} />}
      left={<Windows width={length} height={height} />}
      right={<Windows width={width} height={height} />}
    />
  );
}

const Pin = ({ at }: { at: Point }) => (
  <At at={at}>
    <path d="M0 0c-6-9-16-16-16-27a16 16 0 0 1 32 0C16-16 6-9 0 0" fill={glow} />
    <Bolt transform="translate(0 -26)" fill={night} />
  </At>
);

function Station({ x, y }: { x: number; y: number }) {
  return (
    <>
      <Block at={[x, y, 0]} size={[92, 84, 3]} color={shade(accent, 40)} />
      <Pile at={[x + 8, y + 14, 3]} scale={0.5} />
      <Car at={[x + 28, y + 10, 3]} color={white} scale={0.48} />
      <Pile at={[x + 8, y + 54, 3]} scale={0.5} />
      <Car at={[x + 28, y + 48, 3]} color={glow} scale={0.48} />
      <Pin at={[x + 30, y + 30, 50]} />
    </>
  );
}

/** A city, with its stations marked. */
export function CityScene() {
  return (
    <>
      <Pane facing="right" at={[-40, 340, 150]}>
        <Bars heights={[12, 17, 21, 28, 33, 40, 47]} />
      </Pane>
      <Island size={360}>
        <path d="M190 0v360M0 190h360" stroke={night} strokeWidth={44} opacity={0.4} />
        <circle cx={290} cy={290} r={50} fill="#4fd6a8" opacity={0.22} />
        <circle cx={298} cy={298} r={24} fill={accent} opacity={0.8} />
      </Island>
      <Route
        through={[
          [190, 6, 0],
          [190, 354, 0],
        ]}
      />
      <Route
        through={[
          [6, 190, 0],
          [354, 190, 0],
        ]}
      />
      <Tower at={[22, 22, 0]} size={[52, 52, 180]} color={white} />
      <Tower at={[100, 20, 0]} size={[52, 41, 128]} color={accent} />
      <Tower at={[20, 102, 0]} size={[41, 52, 112]} color={accent} />
      <Tower at={[94, 94, 0]} size={[63, 63, 64]} color={white} />
      <Turbine at={[250, 18, 0]} scale={0.95} />
      <Turbine at={[332, 18, 0]} scale={0.8} />
      <Station x={240} y={68} />
      <Tree at={[20, 290, 0]} scale={0.7} />
      <Tree at={[24, 330, 0]} scale={0.7} />
      <Station x={60} y={246} />
      <Car at={[236, 194, 0]} color={white} scale={0.36} />
      <Tree at={[256, 256, 0]} scale={0.75} />
      <Tree at={[322, 246, 0]} scale={0.6} />
      <Tree at={[246, 318, 0]} scale={0.6} />
    </>
  );
}
