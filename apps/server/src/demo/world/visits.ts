import { connectorType, stopReason } from '@evcs/domain/enums';
import { hourMs } from '@evcs/domain/time';
import { randomPoisson, randomWeibull } from 'd3-random';
import { between, type Random, seededRandom, pick, wholeBetween } from './random.ts';
import type { DemoConnector } from './piles.ts';

// The hours and sizes follow the Jiaxing charging data set (Zhang et al. 2025).
const startShares = [
  2.6, 1.6, 1.2, 1, 0.9, 0.9, 1.3, 1.6, 2.2, 3.9, 5, 6.8, 7.2, 6.9, 7.2, 7.2, 6.3, 4.9, 5.4, 5.9, 5,
  5.2, 5.5, 4.4,
];
const hours = [...startShares.entries()];
const falseStartShare = 0.17;

/** Visits a day to a connector of an ordinary station. */
const visitRates = { dc: 2.6, ac: 0.6 };

/** A driver who comes to a connector, which may turn out to be taken. */
export interface Visit {
  /** Since midnight. Times are whole seconds, as the feed's are. */
  arrivalMs: number;
  stayMs: number;
  drawW: number;
  stopReason: number;
}

const { user, platform, bms, chargerFault, unplugged } = stopReason.code;
const endings = [
  { reason: user, usual: 45, falseStart: 45 },
  { reason: platform, usual: 6, falseStart: 5 },
  { reason: bms, usual: 46, falseStart: 20 },
  { reason: chargerFault, usual: 1, falseStart: 12 },
  { reason: unplugged, usual: 2, falseStart: 18 },
];

function generateVisit(random: Random, ratedW: number, isDc: boolean): Visit {
  const [hour] = pick(random, hours, ([, share]) => share);
  const isFalseStart = random() < falseStartShare;
  const wh = isFalseStart
    ? between(random, 20, 950)
    : Math.min(1000 + randomWeibull.source(random)(1.6, 0, 21_000)(), isDc ? 90_000 : 50_000);
  const drawW = ratedW * (isDc ? between(random, 0.3, 0.7) : between(random, 0.85, 0.97));
  const ending = pick(random, endings, (each) => (isFalseStart ? each.falseStart : each.usual));
  return {
    arrivalMs: hour * hourMs + wholeBetween(random, 0, 3599) * 1000,
    stayMs: Math.ceil((wh / drawW) * 3600) * 1000,
    drawW,
    stopReason: ending.reason,
  };
}

/** In order of arrival. */
export function visitsOn(connector: DemoConnector, day: string, demand: number): Visit[] {
  if (connector.outage && day >= connector.outage.from) return [];
  const random = seededRandom('visits', connector.code, day);
  const isDc = connector.type === connectorType.code.dcGun;
  const length = randomPoisson.source(random)(demand * (isDc ? visitRates.dc : visitRates.ac))();
  return Array.from({ length }, () => generateVisit(random, connector.ratedW, isDc)).toSorted(
    (first, second) => first.arrivalMs - second.arrivalMs,
  );
}
