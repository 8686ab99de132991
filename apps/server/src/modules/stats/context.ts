import type { Services } from '../../platform/services.ts';
import type { Viewer } from '../../platform/viewer.ts';

/** Says who asks for figures, from which database, and when. */
export interface StatsContext extends Pick<
  Services,
  'db' | 'province' | 'config' | 'now' | 'demo'
> {
  viewer: Viewer;
}
