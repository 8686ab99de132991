import { connectorStatus } from '@evcs/domain/enums';
import { chargesUnderWay } from './charges.ts';
import type { DemoOperator } from './operators.ts';
import { outagesOf, outletsOf } from './outages.ts';
import type { World } from './world.ts';

const { idle, charging } = connectorStatus.code;

/**
 * Returns each connector's status at the start of a range, and its changes up to the end, in order of time.
 * A charge or an outage that is under way at the start is dated when it began.
 */
export function statusesOf(world: World, operator: DemoOperator, from: Date, to: Date) {
  const [fromMs, toMs] = [from.getTime(), to.getTime()];
  const charges = Map.groupBy(chargesUnderWay(world, operator, from, to), (each) => each.connector);
  return outletsOf(world.stations.filter((station) => station.operator === operator))
    .flatMap((outlet) => {
      const busy = [
        ...outagesOf(world, outlet, fromMs, toMs),
        ...(charges.get(outlet.connector) ?? []).map(({ startedAt, endedAt }) => ({
          status: charging,
          fromMs: startedAt.getTime(),
          untilMs: endedAt.getTime(),
        })),
      ];
      const changes = busy.flatMap((each) => [
        { status: each.status, ms: each.fromMs },
        { status: idle, ms: each.untilMs },
      ]);
      if (busy.every((each) => each.fromMs > fromMs)) changes.push({ status: idle, ms: fromMs });
      return changes
        .filter(({ ms }) => ms <= toMs)
        .map(({ status, ms }) => ({
          connectorCode: outlet.connector.code,
          status,
          at: new Date(ms),
        }));
    })
    .toSorted((first, second) => first.at.getTime() - second.at.getTime());
}
