import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type Simulator, startSimulator } from '@evcs/simulator';
import { operatorClientOf } from '../../modules/links/index.ts';
import { changeOperator, readLink, setOutbound } from '../../modules/operators/index.ts';
import { transact } from '../../platform/db/transact.ts';
import type { Services } from '../../platform/services.ts';
import type { DemoOperator } from '../world/operators.ts';
import type { DemoStation, World } from '../world/world.ts';
import { companiesOf, toSpokenStation } from './dialects.ts';

export interface LiveOperator {
  operator: DemoOperator;
  stations: DemoStation[];
  simulator: Simulator;
  /** Takes up new keys, as its engineers would after a visitor has rotated them. */
  followKeys: () => Promise<void>;
}

const secret = () => randomBytes(8).toString('hex');

/** Starts an operator's simulator, and points its link there. `held` closes it. */
export async function linkOperator(
  services: Services,
  { world, feedUrl, held }: { world: World; feedUrl: string; held: AsyncDisposableStack },
  operator: DemoOperator,
): Promise<LiveOperator> {
  const { db, log, now } = services;
  const { id: operatorId, dialect } = operator;
  async function readInbound() {
    const current = (await readLink(db, services, operatorId))?.inboundKeys[0];
    if (!current) throw new Error(`The demo's operator ${operatorId} has no keys`);
    return current;
  }
  let inbound = await readInbound();
  const outbound = {
    operatorSecret: secret(),
    dataSecret: secret(),
    dataSecretIv: secret(),
    sigSecret: secret(),
  };

  const stations = world.stations.filter((station) => station.operator === operator);
  const simulator = held.use(
    await startSimulator({
      operatorId,
      keys: { inbound, outbound },
      feedUrl,
      dialect,
      companies: companiesOf(operator),
      stations: stations.map(toSpokenStation),
      now,
      timing: { progressMs: 60_000 },
      // Errors are expected once a visitor has frozen the operator, and the message log already records
      // them.
      onError: (error) => log.debug({ operatorId, cause: String(error) }, 'a demo push failed'),
    }),
  );
  held.use(operatorClientOf(services).allowOwn(simulator.url));
  await transact(db, async (tx) => {
    await setOutbound(tx, services, operatorId, {
      baseUrl: simulator.url,
      keys: outbound,
      approved: true,
    });
    if (!dialect) return;
    const stored = (await readLink(tx, services, operatorId))?.linkOptions;
    await changeOperator(tx, operatorId, { linkOptions: { ...stored, dialect } });
  });

  async function followKeys() {
    const current = await readInbound();
    if (isDeepStrictEqual(current, inbound)) return;
    inbound = current;
    simulator.setKeys({ inbound, outbound });
  }
  return { operator, stations, simulator, followKeys };
}
