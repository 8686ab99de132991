import { AccessProvider } from '@evcs/access';
import { useText } from '@evcs/ui/language';
import { useDocumentTitle } from '@mantine/hooks';
import { Suspense } from 'react';
import { reloadBar } from '../constants.ts';
import { StatusPage } from '../errors/status-page.tsx';
import { ProgressBar } from '../loading/progress-bar.tsx';
import { titleOf } from '../routing/route-tree.ts';
import type { Session } from '../session/session-store.ts';
import { DemoBanner } from '../site/demo-banner.tsx';
import { Footer } from '../site/footer.tsx';
import { useConsoleTitle } from '../site/use-site.ts';
import { TabPages } from '../tabs/tab-pages.tsx';
import { useActiveTab, useTabs } from '../tabs/tabs-store.ts';
import { ThemeTools } from '../theming/theme-tools.tsx';
import classes from './layout.module.css';
import { layouts, useLayout } from './layouts.ts';

function useTabDocumentTitle() {
  const text = useText();
  const tab = useActiveTab();
  const consoleTitle = useConsoleTitle();
  useDocumentTitle(tab ? `${tab.title || text(titleOf(tab.route))} - ${consoleTitle}` : '');
}

/** The pages sit beside the layout, not inside it, so a change of layout keeps what was typed. */
export function Shell({ session }: { session: Session }) {
  const { name, scrolls } = useLayout();
  const Layout = layouts[name];
  const { status, reloading = false } = useTabs();
  useTabDocumentTitle();

  return (
    <AccessProvider grants={session.account.grants}>
      <div className={classes.frame} data-layout={name} data-scrolls={scrolls || undefined}>
        <DemoBanner />
        <Suspense>{Layout && <Layout {...session} />}</Suspense>
        <main className={classes.main}>
          <TabPages tree={session.tree} />
          {status && <StatusPage status={status} />}
        </main>
        {Layout && <Footer className={classes.footer} />}
      </div>
      {Layout && <ThemeTools />}
      <ProgressBar active={reloading} pace={reloadBar} />
    </AccessProvider>
  );
}
