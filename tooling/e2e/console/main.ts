import { startConsole } from '@evcs/shell';
import { ListPage, PlainPage, RecordPage } from './pages.tsx';
import { routes } from './routes.ts';

// The real shell around a few small pages, so that its tests hold whatever screens the apps gain.
void startConsole({
  audience: 'operations',
  routes,
  pages: {
    plain: { load: async () => PlainPage },
    list: { load: async () => ListPage },
    station: { load: async () => RecordPage },
    report: { load: async () => (await import('./report-page.tsx')).ReportPage },
  },
});
