import type { Point } from '@evcs/domain/coordinates';
import { carType, vehicleChargingState, vehicleState } from '@evcs/domain/enums';
import { hourMs, toIso } from '@evcs/domain/time';
import { randomLcg } from 'd3-random';

const stageMs = hourMs / 2;
/** A round is four stages of driving, one of charging and one of rest. */
const drives = 4;
const stages = drives + 2;
const kmPerDegree = 111;
const epoch = Date.UTC(2026, 0);
const { parkedCharging, notCharging, complete } = vehicleChargingState.code;

const between = (from: number, to: number, share: number) => from + (to - from) * share;
const tenths = (value: number) => Math.round(value * 10) / 10;

/**
 * A fictional vehicle that drives round a block and charges at its corner, `home` (WGS-84).
 * It answers what a gateway would report of it at any time, and always the same.
 */
export function simulateVehicle(number: number, home: Point) {
  const random = randomLcg((number * 0.618_034) % 1);
  const reach = () => between(0.04, 0.12, random()) * (random() < 0.5 ? -1 : 1);
  const east = reach();
  const north = reach();
  const headStart = random() * stages;
  const eastKm = Math.abs(east) * kmPerDegree * Math.cos((home.lat * Math.PI) / 180);
  const northKm = Math.abs(north) * kmPerDegree;

  return (time: Date) => {
    const elapsed = Math.abs(time.getTime() - epoch) / stageMs + headStart;
    const stage = elapsed % stages;
    /** The share of a stage that the vehicle has completed in this round. */
    const done = (index: number) => Math.min(1, Math.max(0, stage - index));
    const isDriving = stage < drives;
    const isCharging = Math.floor(stage) === drives;
    const roundsKm = Math.floor(elapsed / stages) * 2 * (eastKm + northKm);
    const sideKm = Math.floor(stage) % 2 === 0 ? eastKm : northKm;
    const soc = between(95, 35, Math.min(1, stage / drives) - done(drives));
    return {
      vin: `DEMO${String(number).padStart(13, '0')}`,
      carType: carType.options[number % carType.options.length]?.value,
      time: toIso(time),
      lng: home.lng + east * (done(0) - done(2)),
      lat: home.lat + north * (done(1) - done(3)),
      speed: isDriving ? tenths((sideKm * hourMs) / stageMs) : 0,
      odometer: tenths(roundsKm + eastKm * (done(0) + done(2)) + northKm * (done(1) + done(3))),
      // A few have a faulty sensor, and a few an alarm.
      soc: number % 23 === 0 ? vehicleState.code.abnormal : Math.round(soc),
      alarmLevel: number % 13 === 0 ? (number % 3) + 1 : 0,
      state: isDriving ? vehicleState.code.on : vehicleState.code.off,
      chargingState: isDriving ? notCharging : isCharging ? parkedCharging : complete,
    };
  };
}
