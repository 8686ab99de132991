import { valueLabels } from '@evcs/contract/labels';
import { connectorStatus, shownStates } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import { sumBy } from 'es-toolkit/math';
import type { MapStation } from './stations.ts';

export type LiveState = (typeof shownStates)[number];

/**
 * These are literal colours, because a canvas cannot read the theme's variables. They suit a light
 * and a dark map.
 */
export const stateColours: Record<LiveState, string> = {
  idle: '#1fb574',
  charging: '#3b8cff',
  notCharging: '#f2a626',
  reserved: '#a67cf2',
  fault: '#f0484f',
  offline: '#667186',
  unknown: '#aeb8c9',
};

export const stateName = (state: LiveState): Text =>
  connectorStatus.options.find(
    ({ value }) => state !== 'unknown' && value === connectorStatus.code[state],
  )?.label ?? valueLabels.unknown;

/** The state that most of its connectors are in. */
export const mainState = (station: MapStation): LiveState =>
  station.known === 0
    ? 'unknown'
    : shownStates.reduce((most, state) => (station[state] > station[most] ? state : most));

/** A CSS background that gives each part its share of a circle. */
export function ringOf(colours: Record<string, string>, countOf: (part: string) => number): string {
  const total = sumBy(Object.keys(colours), countOf);
  if (total === 0) return stateColours.unknown;
  let reached = 0;
  const stops = Object.entries(colours).map(([part, colour]) => {
    reached += countOf(part);
    return `${colour} 0 ${reached / total}turn`;
  });
  return `conic-gradient(${stops.join()})`;
}
