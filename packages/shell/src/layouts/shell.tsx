import { AccessProvider } from '@evcs/access';
import { useText } from '@evcs/ui/language';
import { useDocumentTitle } from '@mantine/hooks';
import { reloadBar } from '../constants.ts';
import { StatusPage } from '../errors/status-page.tsx';
import { ProgressBar } from '../loading/progress-bar.tsx';
import { titleOf } from '../routing/route-tree.ts';
import type { Session } from '../session/session-store.ts';
import { useSettings } from '../settings/settings-store.ts';
import { DemoBanner } from '../site/demo-banner.tsx';
import { Footer } from '../site/footer.tsx';
import { useConsoleTitle } from '../site/use-site.ts';
import { TabPages } from '../tabs/tab-pages.tsx';
import { useActiveTab, useTabs } from '../tabs/tabs-store.ts';
import { ThemeTools } from '../theming/theme-tools.tsx';
import { ColumnLayout } from './column-layout.tsx';
import { CommonLayout } from './common-layout.tsx';
import { ComprehensiveLayout } from './comprehensive-layout.tsx';
import { HorizontalLayout } from './horizontal-layout.tsx';
import classes from './layout.module.css';
import { MobileLayout } from './mobile-layout.tsx';
import { useIsMobile } from './use-is-mobile.ts';
import { VerticalLayout } from './vertical-layout.tsx';
import { useMemo } from 'react';
import { useConsole } from '../console-store.ts';

const layouts = {
  horizontal: HorizontalLayout,
  vertical: VerticalLayout,
  common: CommonLayout,
  column: ColumnLayout,
  comprehensive: ComprehensiveLayout,
  mobile: MobileLayout,
  empty: undefined,
};

function useLayout() {
  const { layout, fixedHeader } = useSettings((settings) => settings.theme);
  const fitting = useIsMobile() ? 'mobile' : layout;
  const isBare = useActiveTab()?.query.layout === 'empty';
  const name: keyof typeof layouts = isBare ? 'empty' : fitting;
  return { name, scrolls: !fixedHeader && name !== 'common' };
}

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
  const isOperator = useConsole(({ audience }) => audience === 'operator');
  const grants = useMemo(() => ({ ...session.account.grants, isOperator }), [session, isOperator]);
  useTabDocumentTitle();

  return (
    <AccessProvider grants={grants}>
      <div className={classes.frame} data-layout={name} data-scrolls={scrolls || undefined}>
        <DemoBanner />
        {Layout && <Layout {...session} />}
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
