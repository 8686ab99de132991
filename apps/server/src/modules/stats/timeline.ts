import type { Row } from '../../platform/db/tables.ts';

interface Additions {
  addedStations: number;
  addedPiles: number;
}

/**
 * How the assets changed between two of the requested instants. The last two sums weigh each change
 * by its days since a common origin, from which the time in service follows exactly.
 */
export interface Step
  extends
    Pick<Row<'stationAssetSums'>, 'stations' | 'piles' | 'declaredPiles' | 'connectors' | 'ratedW'>,
    Additions {
  step: number;
  connectorDaysBefore: number;
  wattDaysBefore: number;
}

/** The assets in service at an instant, and the running totals up to it. */
export interface AssetTotals
  extends
    Pick<Row<'stationAssetSums'>, 'stations' | 'piles' | 'declaredPiles' | 'connectors' | 'ratedW'>,
    Additions {
  connectorHours: number;
  ratedWh: number;
}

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
  connectorDaysBefore: 0,
  wattDaysBefore: 0,
};

const plus = (sum: Step, step: Step): Step => ({
  step: step.step,
  stations: sum.stations + step.stations,
  piles: sum.piles + step.piles,
  declaredPiles: sum.declaredPiles + step.declaredPiles,
  connectors: sum.connectors + step.connectors,
  ratedW: sum.ratedW + step.ratedW,
  addedStations: sum.addedStations + step.addedStations,
  addedPiles: sum.addedPiles + step.addedPiles,
  connectorDaysBefore: sum.connectorDaysBefore + step.connectorDaysBefore,
  wattDaysBefore: sum.wattDaysBefore + step.wattDaysBefore,
});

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
  return (time) => {
    const place = places.get(time);
    if (!place) throw new Error(`Assets were not summed for ${new Date(time).toISOString()}`);
    const sum = totals.findLast(({ step }) => step <= place.step) ?? nothing;
    return {
      ...sum,
      connectorHours: sum.connectors * place.hours - sum.connectorDaysBefore * 24,
      ratedWh: sum.ratedW * place.hours - sum.wattDaysBefore * 24,
    };
  };
}
