import { memoize } from 'es-toolkit/function';

const counts = [
  'stations',
  'piles',
  'declaredPiles',
  'connectors',
  'ratedW',
  'addedStations',
  'addedPiles',
  'stationsWithoutPiles',
  'pilesWithoutPower',
] as const;

/**
 * Utilisation counts equipment only while its operator's records cover it. The last two sums weigh each
 * change of that by its days since a common origin, from which the time in service follows exactly.
 */
const covered = ['coveredConnectors', 'coveredW', 'connectorDaysBefore', 'wattDaysBefore'] as const;

const sums = [...counts, ...covered];

/** How the assets changed between two of the requested instants. */
export type Step = Record<(typeof sums)[number] | 'step', number>;

/** The assets in service at an instant, and the running totals up to it. */
export type AssetTotals = Record<(typeof counts)[number] | 'connectorHours' | 'ratedWh', number>;

/** Answers for the moment just before `time`, which is how a period ends. */
export type Timeline = (time: number) => AssetTotals;

const nothing: Step = {
  step: -1,
  stations: 0,
  piles: 0,
  declaredPiles: 0,
  connectors: 0,
  ratedW: 0,
  addedStations: 0,
  addedPiles: 0,
  stationsWithoutPiles: 0,
  pilesWithoutPower: 0,
  coveredConnectors: 0,
  coveredW: 0,
  connectorDaysBefore: 0,
  wattDaysBefore: 0,
};

function plus(sum: Step, step: Step): Step {
  const total = { ...sum, step: step.step };
  for (const name of sums) total[name] += step[name];
  return total;
}

export const noAssets: Timeline = () => ({ ...nothing, connectorHours: 0, ratedWh: 0 });

/** `places` has each instant's last step, and its hours since the origin. */
export function timelineOf(
  steps: readonly Step[],
  places: ReadonlyMap<number, { step: number; hours: number }>,
): Timeline {
  const totals: Step[] = [];
  for (const step of steps.toSorted((a, b) => a.step - b.step)) {
    totals.push(plus(totals.at(-1) ?? nothing, step));
  }
  return memoize((time: number) => {
    const place = places.get(time);
    if (!place) throw new Error(`Assets were not summed for ${new Date(time).toISOString()}`);
    const sum = totals.findLast(({ step }) => step <= place.step) ?? nothing;
    return {
      ...sum,
      connectorHours: sum.coveredConnectors * place.hours - sum.connectorDaysBefore * 24,
      ratedWh: sum.coveredW * place.hours - sum.wattDaysBefore * 24,
    };
  });
}
