import type { Audience } from '@evcs/domain/audiences';
import type { Services } from '../../../platform/services.ts';

/** A call by someone who has not signed in. */
export interface AnonymousContext extends Services {
  audience: Audience;
  address: string;
}
