import type { Services } from '../../platform/services.ts';
import type { Viewer } from '../../platform/viewer.ts';

/** Who asks for figures, of which database, and when. */
export interface Reader extends Pick<Services, 'db' | 'province' | 'config' | 'now' | 'demo'> {
  viewer: Viewer;
}
