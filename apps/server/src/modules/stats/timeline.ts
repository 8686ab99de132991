import { hourMs } from '@evcs/domain/time';
import { timeOf, type Window } from './windows.ts';

const counts = ['stations', 'piles', 'declaredPiles', 'connectors', 'ratedW'] as const;
type Counts = Record<(typeof counts)[number], number>;

/** Assets that are in service from the start of one day until the start of another. */
export interface Cohort extends Counts {
  key: string;
  since: string;
  until: string | null;
}

/** What stands at an instant, and the running totals up to it. */
export interface Standing extends Counts {
  time: number;
  addedStations: number;
  addedPiles: number;
  connectorHours: number;
  ratedWh: number;
}

/** Answers for the moment just before `time`, which is how a period ends. */
export type Timeline = (time: Window['until']) => Standing;

const nothing: Standing = {
  time: 0,
  stations: 0,
  piles: 0,
  declaredPiles: 0,
  connectors: 0,
  ratedW: 0,
  addedStations: 0,
  addedPiles: 0,
  connectorHours: 0,
  ratedWh: 0,
};

function advance(standing: Standing, time: number): Standing {
  const hours = (time - standing.time) / hourMs;
  return {
    ...standing,
    time,
    connectorHours: standing.connectorHours + standing.connectors * hours,
    ratedWh: standing.ratedWh + standing.ratedW * hours,
  };
}

export function timelineOf(cohorts: readonly Cohort[]): Timeline {
  const entering = Map.groupBy(cohorts, ({ since }) => since);
  const leaving = Map.groupBy(cohorts, ({ until }) => until);
  const days = new Set([...entering.keys(), ...leaving.keys()].filter((day) => day !== null));
  const steps: Standing[] = [];
  for (const day of [...days].toSorted()) {
    const step = advance(steps.at(-1) ?? nothing, timeOf(day));
    for (const cohort of entering.get(day) ?? []) {
      for (const name of counts) step[name] += cohort[name];
      step.addedStations += cohort.stations;
      step.addedPiles += cohort.piles;
    }
    for (const cohort of leaving.get(day) ?? []) {
      for (const name of counts) step[name] -= cohort[name];
    }
    steps.push(step);
  }
  return (time) => advance(steps.findLast((step) => step.time < time) ?? nothing, time);
}
