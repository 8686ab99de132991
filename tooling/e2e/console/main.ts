import { startConsole } from '@evcs/shell';
import { lazy } from 'react';
import { ListPage, PlainPage, RecordPage } from './pages.tsx';
import { routes } from './routes.ts';

// The real shell around a few small pages, so that its tests hold whatever screens the apps gain.
void startConsole({
  audience: 'operations',
  routes,
  views: {
    plain: PlainPage,
    list: ListPage,
    station: RecordPage,
    report: lazy(() => import('./report-page.tsx').then((page) => ({ default: page.ReportPage }))),
  },
});
