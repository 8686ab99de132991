export type { Charge, ChargeDraft } from './charge.ts';
export { defaultStations } from './default-stations.ts';
export { stationIn } from './dialect.ts';
export type { Faults, Timing } from './outbox.ts';
export type { ChargeSource, PlannedCharge } from './player.ts';
export { type Simulator, type SimulatorOptions, startSimulator } from './simulator.ts';
export { simulateVehicle } from './vehicles.ts';
