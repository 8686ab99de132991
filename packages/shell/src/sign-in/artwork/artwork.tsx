import type { Audience } from '@evcs/domain/audiences';
import { CityScene } from './city-scene.tsx';
import { HubScene } from './hub-scene.tsx';
import { LinkScene } from './link-scene.tsx';

const scenes = { operations: HubScene, government: CityScene, operator: LinkScene };

/** It takes its colours from the `--art-*` variables around it. */
export function Artwork({ audience }: { audience: Audience }) {
  const Scene = scenes[audience];
  return (
    <svg viewBox="-370 -215 740 640" aria-hidden>
      <Scene />
    </svg>
  );
}
