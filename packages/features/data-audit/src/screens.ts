import type { Placement } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    dataAudit: typeof import('./screens.ts');
  }
}

/** Its screens, for a console's supervision menu. */
export const auditScreens = (): Placement[] => [];
