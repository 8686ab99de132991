import { connectorType, equipmentType } from '@evcs/domain/enums';
import { sumBy } from 'es-toolkit/math';
import { type Random, wholeBetween } from './random.ts';
import type { Layout } from './layouts.ts';
import type { DemoStation } from './world.ts';

export interface DemoConnector {
  code: string;
  name: string;
  type: number;
  ratedW: number;
  /** The status in which it stays, and the day and the hour from which it does. */
  outage?: { status: number; from: string; hour: number };
  /** The day on which its power was doubled to `ratedW`. */
  upratedOn?: string;
}

export interface DemoPile extends DemoConnector {
  connectors: DemoConnector[];
  /** It stood at another station before this day. */
  moved?: { from: DemoStation; on: string };
}

/** A DC pile has two guns, and an AC pile one socket. Each code begins with its first parent's. */
export function generatePiles(random: Random, stationCode: string, layout: Layout): DemoPile[] {
  const dcPiles = wholeBetween(random, Math.ceil(layout.dcPiles / 2), layout.dcPiles);
  const acPiles = wholeBetween(random, Math.ceil(layout.acPiles / 2), layout.acPiles);

  return Array.from({ length: dcPiles + acPiles }, (_, index) => {
    const code = stationCode + String(index + 1).padStart(2, '0');
    const isDc = index < dcPiles;
    const connectors = (isDc ? ['A', 'B'] : ['A']).map((letter, gun) => ({
      code: `${code}${gun + 1}`,
      name: `${letter}枪`,
      type: isDc ? connectorType.code.dcGun : connectorType.code.acPlug,
      ratedW: isDc ? layout.gunW : 7000,
    }));
    return {
      code,
      name: `${index + 1}号${isDc ? '直流' : '交流'}桩`,
      type: isDc ? equipmentType.code.dc : equipmentType.code.ac,
      ratedW: sumBy(connectors, ({ ratedW }) => ratedW),
      connectors,
    };
  });
}
