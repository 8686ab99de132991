export type { Enumeration, Tone } from './enums/enumeration.ts';
export * from './enums/assets.ts';
export * from './enums/equipment.ts';
export * from './enums/orders.ts';
export * from './enums/operators.ts';
export * from './enums/members.ts';
export * from './enums/monitor.ts';
export * from './enums/vehicles.ts';
export * from './enums/system.ts';
