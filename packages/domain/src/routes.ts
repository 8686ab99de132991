import type { Permission } from './permissions.ts';

export interface RouteMeta {
  /** In Chinese. */
  title?: string;
  titleEn?: string;
  icon?: string;
  isCustomSvg?: boolean;
  hidden?: boolean;
  /** The menu shows the children in this route's place. */
  levelHidden?: boolean;
  noKeepAlive?: boolean;
  badge?: string;
  dot?: boolean;
  target?: string;
  roles?: string[];
  permission?: Permission;
  /** The permissions behind this screen's buttons, which the permission tree shows under it. */
  buttons?: Permission[];
  activeMenu?: string;
  /** One tab for each query, as a detail screen has one for each record. */
  dynamicNewTab?: boolean;
  noClosable?: boolean;
}

/** A console's screens as plain data, so that the server can serve the tree that the app declares. */
export interface Route {
  /** Relative to the parent's, unless it starts with a slash or is an outside URL. */
  path: string;
  name?: string;
  /** `Layout`, or the key of a screen. */
  component?: string;
  redirect?: string;
  meta?: RouteMeta;
  children?: Route[];
}

export interface Grants {
  admin: boolean;
  roles: readonly string[];
  permissions: readonly string[];
}

function mayOpen({ meta }: Route, { admin, roles, permissions }: Grants): boolean {
  if (admin) return true;
  const hasRole = meta?.roles?.some((role) => roles.includes(role)) ?? true;
  return hasRole && (meta?.permission === undefined || permissions.includes(meta.permission));
}

/** The routes that an account may open. A directory is dropped when none of its children is left. */
export function filterRoutes(routes: readonly Route[], grants: Grants): Route[] {
  return routes
    .filter((route) => mayOpen(route, grants))
    .flatMap(({ children, ...route }) => {
      if (!children?.length) return [route];
      const allowed = filterRoutes(children, grants);
      return allowed.length > 0 ? [{ ...route, children: allowed }] : [];
    });
}

export const isOutsideUrl = (path: string) => /^(https?:\/\/|mailto:|tel:)/i.test(path);

export function fullPathOf(parentPath: string, path: string): string {
  if (isOutsideUrl(path)) return path;
  const joined = path.startsWith('/') ? path : `${parentPath}/${path}`;
  return `/${joined.split('/').filter(Boolean).join('/')}`;
}

/** The full path of every directory and screen. */
export const fullPathsOf = (routes: readonly Route[], parentPath = ''): string[] =>
  routes.flatMap(({ path, children = [] }) => {
    const fullPath = fullPathOf(parentPath, path);
    return [fullPath, ...fullPathsOf(children, fullPath)];
  });
