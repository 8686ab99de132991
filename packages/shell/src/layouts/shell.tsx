import { AccessProvider } from '@evcs/access';
import { useText } from '@evcs/ui/language';
import { useDocumentTitle } from '@mantine/hooks';
import type { ComponentType } from 'react';
import { reloadBar } from '../constants.ts';
import { StatusPage } from '../errors/status-page.tsx';
import { ProgressBar } from '../loading/progress-bar.tsx';
import { titleOf } from '../routing/route-tree.ts';
import type { Session } from '../session/session-store.ts';
import { useSettings } from '../settings/settings-store.ts';
import type { Theme } from '../settings/theme.ts';
import { DemoBanner } from '../site/demo-banner.tsx';
import { Footer } from '../site/footer.tsx';
import { useConsoleTitle } from '../site/use-site.ts';
import { TabPages } from '../tabs/tab-pages.tsx';
import { useActiveTab, useTabs } from '../tabs/tabs-store.ts';
import { HorizontalLayout } from './horizontal-layout.tsx';
import classes from './layout.module.css';
import { useIsMobile } from './use-is-mobile.ts';
import { MobileLayout, VerticalLayout } from './vertical-layout.tsx';

const layouts: Partial<Record<Theme['layout'], ComponentType<Session>>> = {
  horizontal: HorizontalLayout,
  vertical: VerticalLayout,
};

function useTabDocumentTitle() {
  const text = useText();
  const tab = useActiveTab();
  const consoleTitle = useConsoleTitle();
  useDocumentTitle(tab ? `${tab.title || text(titleOf(tab.route))} - ${consoleTitle}` : '');
}

/** The pages sit beside the layout, not inside it, so a change of layout keeps what was typed. */
export function Shell({ session }: { session: Session }) {
  const chosen = useSettings((settings) => settings.theme.layout);
  const Layout = useIsMobile() ? MobileLayout : (layouts[chosen] ?? VerticalLayout);
  const { status, reloading = false } = useTabs();
  useTabDocumentTitle();

  return (
    <AccessProvider grants={session.account.grants}>
      <div className={classes.frame}>
        <DemoBanner />
        <Layout {...session} />
        <main className={classes.main}>
          <TabPages tree={session.tree} />
          {status && <StatusPage status={status} />}
        </main>
        <Footer className={classes.footer} />
      </div>
      <ProgressBar active={reloading} pace={reloadBar} />
    </AccessProvider>
  );
}
