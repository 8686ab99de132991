import { connectorStatus } from '@evcs/domain/enums';
import { addDays, hourMs, startOfDay } from '@evcs/domain/time';
import { between, seededRandom, wholeBetween } from './random.ts';
import type { DemoPile } from './piles.ts';

const { fault, offline } = connectorStatus.code;

/** A few piles have lost their network, and a few connectors are broken. Nobody comes to mend them. */
export function withOutages(pile: DemoPile, inServiceOn: string, foundedOn: string): DemoPile {
  const random = seededRandom('outage', pile.code);
  const from = addDays(foundedOn, -wholeBetween(random, 1, 20));
  const luck = random();
  if (luck > 0.045 || from <= inServiceOn) return pile;
  const status = luck < 0.015 ? offline : fault;
  const connectors = pile.connectors.map((connector, gun) =>
    status === offline || gun === 0 ? { ...connector, outage: { status, from } } : connector,
  );
  return { ...pile, connectors };
}

/** A station's connectors that are out of use, each with the time when it went out. */
export const outagesOf = ({ piles, idleFrom }: { piles: DemoPile[]; idleFrom?: string }) =>
  piles.flatMap((pile) =>
    pile.connectors.flatMap(({ code, outage: own }) => {
      const outage = idleFrom ? { status: offline, from: idleFrom } : own;
      if (!outage) return [];
      // By then the last overnight charge has ended.
      const hours = between(seededRandom('outage hour', pile.code), 9, 20);
      const at = new Date(startOfDay(outage.from).getTime() + hours * hourMs);
      return { connectorCode: code, status: outage.status, at };
    }),
  );
