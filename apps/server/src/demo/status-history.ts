/**
 * The statuses that the demo's operators would have sent while it was not running. The product measures
 * availability from them as from any others.
 */
import { connectorStatus } from '@evcs/domain/enums';
import { addDays, dayMs, daysBetween, hourMs, startOfDay } from '@evcs/domain/time';
import { sql } from 'kysely';
import { recordStatuses } from '../modules/assets/index.ts';
import { insertMany, isAnyOf } from '../platform/db/bulk.ts';
import type { Db, Tx } from '../platform/db/db.ts';
import { ensureMonths } from '../platform/db/partitions.ts';
import { transact } from '../platform/db/transact.ts';
import type { Services } from '../platform/services.ts';
import type { Charge } from './world/charges.ts';
import { type DemoOperator, feedOperators } from './world/operators.ts';
import { outagesOf, outletsOf } from './world/outages.ts';
import { statusesOf } from './world/statuses.ts';
import type { World } from './world/world.ts';
import { pastQuarters } from './world/quarters.ts';

const { idle, charging } = connectorStatus.code;

/** It is shorter than the silence after which an operator's statuses count as unknown. */
const reportEveryMs = 2 * hourMs;

/** Statuses reach back through the quarters that are assessed. */
export function firstStatusAt({ config }: Services, world: World): Date {
  const days = daysBetween(pastQuarters(world).earlier.from, world.foundedOn);
  return startOfDay(addDays(world.foundedOn, -Math.min(days, config.EVCS_DEMO_DAYS)));
}

async function findLastHeard(db: Db): Promise<Date | null> {
  const ids = feedOperators.map(({ id }) => id);
  const { last } = await db
    .selectFrom('statusSpells')
    .select((eb) => eb.fn.max<Date | null>('lastSeenAt').as('last'))
    .where(isAnyOf('operatorId', ids))
    .executeTakeFirstOrThrow();
  return last;
}

/** `recordStatuses` ignores what is older than a connector's present status, so the past goes straight to the log. */
async function logStatuses(
  tx: Tx,
  operator: DemoOperator,
  statuses: { connectorCode: string; status: number; at: Date }[],
): Promise<void> {
  if (statuses.length === 0) return;
  await sql`
    insert into connector_state_log (connector_id, status, at)
    select connectors.id, given.status, given.at
    from unnest(${statuses.map(({ connectorCode }) => connectorCode)}::text[], ${statuses.map(({ status }) => status)}::integer[],
      ${statuses.map(({ at }) => at.toISOString())}::timestamptz[]) given (code, status, at)
    join connectors on connectors.code = given.code and operator_id = ${operator.id}
    where (select true from connector_state_log
      where connector_id = connectors.id and at = given.at and status = given.status limit 1) is null`.execute(
    tx,
  );
}

/** Stores the outages before the founding day, once. They are all that availability needs. */
export async function seedOutages(services: Services, world: World): Promise<void> {
  const { db } = services;
  if (await findLastHeard(db)) return;
  const [from, founded] = [firstStatusAt(services, world), startOfDay(world.foundedOn)];
  const [fromMs, foundedMs] = [from.getTime(), founded.getTime()];
  const days = Array.from(
    { length: (foundedMs - fromMs) / dayMs + 2 },
    (_, day) => new Date(foundedMs - day * dayMs),
  );
  await ensureMonths(db, 'connector_state_log', days);

  await transact(db, async (tx) => {
    await sql`select pg_advisory_xact_lock(hashtext('evcs demo'))`.execute(tx);
    if (await findLastHeard(tx)) return;
    for (const operator of feedOperators) {
      const outlets = outletsOf(world.stations.filter((station) => station.operator === operator));
      const statuses = outlets.flatMap((outlet) => {
        const sinceMs = Math.max(fromMs, startOfDay(outlet.station.inServiceOn).getTime());
        const outages = outagesOf(world, outlet, sinceMs, foundedMs);
        // `catchUpStatuses` records an outage that has not ended, and dates it when it began.
        const changes = outages
          .filter(({ untilMs }) => untilMs <= foundedMs)
          .flatMap((outage) => [
            { status: outage.status, ms: outage.fromMs },
            { status: idle, ms: outage.untilMs },
          ]);
        if (outages.every((outage) => outage.fromMs > sinceMs))
          changes.push({ status: idle, ms: sinceMs });
        return changes.map(({ status, ms }) => ({
          connectorCode: outlet.connector.code,
          status,
          at: new Date(ms),
        }));
      });
      await logStatuses(tx, operator, statuses);
    }
    const spells = feedOperators.map(({ id }) => ({
      operatorId: id,
      startedAt: from,
      lastSeenAt: founded,
    }));
    await insertMany(tx, 'statusSpells', spells);
  });
}

/** Stores when charges before the founding day began and ended. Storing one again changes nothing. */
export async function logCharges(
  tx: Tx,
  { services, world }: { services: Services; world: World },
  operator: DemoOperator,
  charges: Charge[],
): Promise<void> {
  if (operator.sendsFiles) return;
  const [from, founded] = [firstStatusAt(services, world), startOfDay(world.foundedOn)];
  const statuses = charges
    .filter(({ endedAt }) => endedAt >= from && endedAt < founded)
    .flatMap(({ connector: { code: connectorCode }, startedAt, endedAt }) => [
      // A charge that is under way when the statuses begin follows the idle status with which they begin.
      { connectorCode, status: charging, at: startedAt > from ? startedAt : from },
      { connectorCode, status: idle, at: endedAt },
    ]);
  await logStatuses(tx, operator, statuses);
}

/** Sends the statuses since the operators were last heard, with the clock set back. */
export async function catchUpStatuses(
  services: Services,
  world: World,
  until: Date,
): Promise<void> {
  const heard = (await findLastHeard(services.db)) ?? until;
  for (let dayFrom = heard.getTime(); dayFrom <= until.getTime(); dayFrom += dayMs) {
    const dayTo = Math.min(dayFrom + dayMs, until.getTime());
    const unsent = feedOperators.map((operator) =>
      statusesOf(world, operator, new Date(dayFrom), new Date(dayTo)).map((status) => ({
        ...status,
        operatorId: operator.id,
      })),
    );
    // Each operator repeats its oldest status every time. That changes nothing, but it is heard in a quiet night.
    const repeats = unsent.flatMap((own) => own.slice(0, 1));
    const steps = Map.groupBy(unsent.flat(), ({ at }) =>
      Math.max(1, Math.ceil((at.getTime() - dayFrom) / reportEveryMs)),
    );
    for (let step = 1; step === 1 || dayFrom + (step - 1) * reportEveryMs < dayTo; step++) {
      const now = () => new Date(Math.min(dayFrom + step * reportEveryMs, dayTo));
      const statuses = [...(step === 1 ? [] : repeats), ...(steps.get(step) ?? [])];
      await recordStatuses({ db: services.db, now }, { statuses });
    }
  }
}
