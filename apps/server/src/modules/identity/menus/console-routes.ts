import type { Audience } from '@evcs/domain/audiences';
import type { Route } from '@evcs/domain/routes';
import { routes as government } from '@evcs/government/routes';
import { routes as operations } from '@evcs/operations/routes';
import { routes as operator } from '@evcs/operator/routes';

/** Each app's own tree is the truth, so a release's new screens appear by themselves. */
export const consoleRoutes: Record<Audience, readonly Route[]> = {
  operations,
  government,
  operator,
};
