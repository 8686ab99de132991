import type { Server } from './evcs.ts';
import type { Province } from './load/load-province.ts';

/** A loaded database, with `evcs serve` running on it. */
export interface Site extends Province {
  server: Server;
}

export interface Bench {
  full: Site;
  tenth: Site;
  quick: boolean;
  /** The API’s paths that are measured. */
  paths: RegExp;
}

/** One row of the report. */
export interface Figure {
  work: string;
  result: string;
  baseline: string;
  target: string;
  met: boolean;
  /** Rows of a table of its own, printed below the report. */
  details?: Record<string, string | number>[];
}

export type Part = (bench: Bench) => Promise<Figure[]>;

/** Starts sending the feed's peak to a site. Disposing of the answer stops it. */
export type PeakLoad = (site: Site) => Promise<AsyncDisposable>;
