import type { Audience } from '@evcs/domain/audiences';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ComponentType } from 'react';
import { defaultConfig } from '../config/parse-config.ts';
import { queryClient, useConsole } from '../console-store.ts';
import { findScreen } from '../routing/find-screen.ts';
import { currentAddress } from '../routing/navigate.ts';
import { type Session, useSession } from '../session/session-store.ts';
import { useSettings } from '../settings/settings-store.ts';
import { defaultTheme, type Theme } from '../settings/theme.ts';
import { siteQuery } from '../site/use-site.ts';
import { resetTabs, visit } from '../tabs/tabs-store.ts';
import { SamplePage } from './sample-page.tsx';
import { sampleScreen, sampleTree } from './sample-routes.ts';

export const sampleSession: Session = {
  tree: sampleTree,
  account: {
    name: 'admin',
    systemcode: '0',
    scopeName: '浙江省',
    grants: { admin: true, roles: ['admin'], permissions: [] },
  },
};

/** Stands in for the router, which would take over Storybook's own address. */
function followHash() {
  const { path, query } = currentAddress();
  const screen = findScreen(sampleTree, path);
  if (screen) visit(screen, query);
}

function followLink(event: MouseEvent) {
  const href = event.target instanceof Element && event.target.closest('a')?.getAttribute('href');
  if (!href) return;
  event.preventDefault();
  if (href.startsWith('#')) location.hash = href;
}

/** A story's `beforeEach`: a console with open tabs and no server. */
export const openSampleConsole =
  ({ audience = 'operations', theme }: { audience?: Audience; theme?: Partial<Theme> } = {}) =>
  () => {
    const views = { page: SamplePage, station: SamplePage };
    useConsole.setState({ audience, views, config: { ...defaultConfig, extensions: false } });
    useSettings.setState({ collapse: false, theme: { ...defaultTheme, ...theme } });
    useSession.setState({}, true);
    queryClient.setQueryData(siteQuery.queryKey, {
      provinceCode: '330000',
      provinceName: { zh: '浙江省', en: 'Zhejiang' },
      copyright: { zh: '浙江省新能源汽车大数据中心', en: 'Zhejiang NEV Big Data Centre' },
      version: '3.3.0',
      demo: { progress: 0.42 },
    });
    resetTabs(sampleTree);
    visit(sampleScreen('/operation/orders'), {});
    visit(sampleScreen('/operation/assets/stations'), {});

    history.replaceState(null, '', location.pathname + location.search);
    const listening = new AbortController();
    addEventListener('hashchange', followHash, listening);
    addEventListener('click', followLink, listening);
    return () => listening.abort();
  };

/** What the stories of the shell share. */
export const inSampleConsole = {
  beforeEach: openSampleConsole(),
  decorators: [
    (Story: ComponentType) => (
      <QueryClientProvider client={queryClient}>
        <Story />
      </QueryClientProvider>
    ),
  ],
};
