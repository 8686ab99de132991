import { lazy } from 'react';

export const ImportPage = lazy(async () => ({
  default: (await import('./import-page.tsx')).ImportPage,
}));
