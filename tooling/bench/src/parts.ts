import { callsUnder, measureCalls } from './calls/measure-calls.ts';
import { measureExports } from './exports.ts';
import { measureFeed, peakLoad } from './feed/index.ts';
import { measureImports } from './imports.ts';
import { measureStats } from './stats.ts';
import { measureSupervision } from './supervision.ts';
import { measureAssessment } from './assessment.ts';
import { measureGrants } from './grants.ts';
import { measureHomes } from './homes.ts';
import { measureStations } from './stations.ts';

export const parts = {
  stats: measureStats,
  homes: measureHomes,
  calls: measureCalls,
  exports: measureExports,
  busy: callsUnder(peakLoad),
  feed: measureFeed,
  supervision: measureSupervision,
  assessment: measureAssessment,
  grants: measureGrants,
  stations: measureStations,
  imports: measureImports,
};
export type PartName = keyof typeof parts;

/** Those that write come last. Imports take minutes, and run only when asked for. */
export const defaultParts: PartName[] = [
  'stats',
  'homes',
  'calls',
  'exports',
  'busy',
  'feed',
  'supervision',
  'assessment',
  'grants',
  'stations',
];
