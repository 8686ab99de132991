import { configureClient } from '@evcs/api-client';
import type { Audience } from '@evcs/domain/audiences';
import type { Route } from '@evcs/domain/routes';
import type { PageSource } from '@evcs/domain/screens';
import { activateLanguage, currentLanguage } from '@evcs/ui/language';
import { configureTiles } from '@evcs/ui/map/tile-settings';
import { UiProvider } from '@evcs/ui/theme';
import { QueryClientProvider } from '@tanstack/react-query';
import { type ComponentType, lazy, type ReactNode, StrictMode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { ConfigWarning } from './config/config-warning.tsx';
import { loadConfig } from './config/load-config.ts';
import type { Config } from './config/parse-config.ts';
import { queryClient, useConsole } from './console-store.ts';
import { themeClassPrefix } from './constants.ts';
import { logError, logUncaughtErrors } from './errors/error-log.ts';
import { CallOverlay, showCallOverlay } from './loading/call-overlay.tsx';
import { Entrance, loadSignInPage, resolveInitialAddress } from './routing/entrance.tsx';
import { returnToSignIn } from './session/sign-out.ts';
import { useSettings } from './settings/settings-store.ts';

function connectClient(config: Config) {
  configureClient({
    baseUrl: config.baseUrl,
    uploadPath: config.uploadPath,
    fileBaseUrl: config.fileBaseUrl,
    timeoutMs: config.requestTimeoutMs,
    contentType: config.contentType,
    loadingUrls: config.loadingUrls,
    responseKey: config.responseKey,
    language: currentLanguage,
    onSignedOut: (error) => returnToSignIn(error.message),
    onLoading: showCallOverlay,
  });
}

/** The server sends names in the language of the request, so a new language needs new answers. */
function followLanguage() {
  activateLanguage(useSettings.getState().language);
  useSettings.subscribe((settings, before) => {
    if (settings.language !== before.language) void queryClient.invalidateQueries();
  });
}

function Providers({ children }: { children: ReactNode }) {
  const { themeName, colorScheme } = useSettings((settings) => settings.theme);
  useEffect(() => {
    const className = themeClassPrefix + themeName;
    document.body.classList.add(className);
    return () => document.body.classList.remove(className);
  }, [themeName]);
  return (
    <UiProvider themeName={themeName} colorScheme={colorScheme}>
      <QueryClientProvider client={queryClient}>{children}</QueryClientProvider>
    </UiProvider>
  );
}

/** A page and each panel in its slots load separately, when they are first shown. */
function lazyView({ load, slots = {} }: PageSource): ComponentType {
  // `at` has checked the page's props against its slots, but `domain` cannot name React's types.
  const Page = lazy(async () => ({ default: (await load()) as ComponentType }));
  const panels = Object.fromEntries(
    Object.entries(slots).map(([name, panel]) => [name, panel && lazyView({ load: panel })]),
  );
  return (props) => <Page {...props} {...panels} />;
}

interface ConsoleDefinition {
  audience: Audience;
  routes: readonly Route[];
  pages: Record<string, PageSource>;
}

/** Runs a console in the page's `#root`. */
export async function startConsole({ audience, routes, pages }: ConsoleDefinition) {
  const container = document.querySelector('#root');
  if (!container) throw new Error('The page has no #root element.');

  logUncaughtErrors();
  followLanguage();
  const [{ config, problem }, SignInPage] = await Promise.all([loadConfig(), loadSignInPage()]);
  const views = Object.fromEntries(
    Object.entries(pages).map(([key, page]) => [key, lazyView(page)]),
  );
  useConsole.setState({ audience, routes, views, config });
  connectClient(config);
  configureTiles(config.mapTiles);
  resolveInitialAddress();

  createRoot(container, { onCaughtError: logError }).render(
    <StrictMode>
      <Providers>
        <Entrance SignInPage={SignInPage} />
        <CallOverlay />
        {problem && <ConfigWarning problem={problem} />}
      </Providers>
    </StrictMode>,
  );
}
