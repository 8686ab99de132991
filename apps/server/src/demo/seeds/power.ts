import { dialectOf, speaks } from '@evcs/cec102';
import { addDays, dayOf, hourMs, minuteMs, startOfDay } from '@evcs/domain/time';
import { range, sumBy } from 'es-toolkit';
import { recordPower } from '../../modules/power/index.ts';
import type { DemoRun } from '../book-charges.ts';
import { chargesUnderWay } from '../world/charges.ts';
import { feedOperators } from '../world/operators.ts';

/** The readings of real-time power since yesterday's start, which the simulators were not there to send. */
export async function seedPower({ services, world }: DemoRun, until: Date): Promise<void> {
  const from = startOfDay(addDays(dayOf(until), -1));
  const times = range(from.getTime(), until.getTime(), 15 * minuteMs).map((time) => new Date(time));
  for (const operator of feedOperators) {
    if (!speaks(dialectOf(operator.dialect), 'notification_realtime_power_info')) continue;
    const charges = chargesUnderWay(world, operator, from, until);
    const reports = world.stations
      .filter((station) => station.operator === operator && station.inServiceOn <= dayOf(from))
      .flatMap((station) => {
        const own = charges.filter((charge) => charge.station === station);
        return times.map((at) => {
          const drawing = own.filter(({ startedAt, endedAt }) => startedAt <= at && at < endedAt);
          const watts = sumBy(
            drawing,
            ({ energyWh, startedAt, endedAt }) =>
              (energyWh * hourMs) / (endedAt.getTime() - startedAt.getTime()),
          );
          return { stationCode: station.code, at, arrivedAt: at, watts: Math.round(watts) };
        });
      });
    await recordPower(services, { operatorId: operator.id, reports });
  }
}
