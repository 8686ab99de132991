export const productVersion = '3.3.0';

export const paths = {
  root: '/',
  home: '/home/index',
  signIn: '/login',
  forbidden: '/403',
  notFound: '/404',
} as const;

/** The `component` of a route that only holds other routes. */
export const layoutComponent = 'Layout';
export const adminRole = 'admin';

export const storageKeys = { language: 'language', collapse: 'collapse', theme: 'theme' } as const;
export const themeClassPrefix = 'vab-theme-';

export const defaultRequestTimeoutMs = 30_000;
export const configTimeoutMs = 10_000;
export const signOutTimeoutMs = 5000;
export const chunkTimeoutMs = 120_000;
export const messageDurationMs = 3000;
export const accessPollMs = 5000;
export const demoProgressPollMs = 3000;

export const defaultKeepAliveMax = 20;
export const routeDepthMax = 16;
export const errorLogMax = 100;

/** A narrower window gets the vertical layout, with its side bar over the page. */
export const mobileBreakpointPx = 992;
export const submenuScroll = { aboveChildren: 18, height: '86vh' } as const;
export const defaultOpenMenus = ['/vab', '/vab/table', '/vab/icon', '/vab/form', '/vab/editor'];

export const themeDrawerWidthPx = 280;
export const randomThemeMs = 1000;

export const reloadBar = { minimum: 0.08, speedMs: 200, trickleMs: 800 } as const;
export const navigationBar = { minimum: 0.08, speedMs: 500, trickleMs: 200 } as const;
/** The progress bar stays for this long after a refreshed page has been rebuilt. */
export const reloadFinishMs = 200;
