import type { Menu } from '@evcs/contract/menus';
import type { Audience } from '@evcs/domain/audiences';
import { type Permission, permissionProfiles } from '@evcs/domain/permissions';
import { filterRoutes, fullPathOf, fullPathsOf, type Route } from '@evcs/domain/routes';
import type { Text } from '@evcs/domain/text';
import { isUrl } from '@evcs/domain/validators';
import { routes as government } from '@evcs/government/routes';
import { routes as operations } from '@evcs/operations/routes';
import { routes as operator } from '@evcs/operator/routes';
import type { Db } from '../../../platform/db/db.ts';
import type { Row } from '../../../platform/db/tables.ts';
import type { Caller } from '../../../platform/viewer.ts';
import type { NameOfRow } from '../../../platform/db/table-policy.ts';

/** Each app's own tree is the truth, so a release's new screens appear by themselves. */
export const consoleRoutes: Record<Audience, readonly Route[]> = {
  operations,
  government,
  operator,
};

export interface MenuNode extends Menu {
  permission: Permission | null;
  /** The route as the console declares it. A button has none. */
  route?: Route;
  defaults: { title: string; titleEn: string; hidden: boolean };
  children: MenuNode[];
}

const untitled: Text = { zh: '分组', en: 'Group' };

export const flatten = (menus: readonly MenuNode[]): MenuNode[] =>
  menus.flatMap((menu) => [menu, ...flatten(menu.children)]);

/** A second address of a screen. It is no menu entry: the switch of the screen itself covers it. */
const isAlias = ({ redirect, component, children }: Route) =>
  redirect !== undefined && !component && !children;

const directoriesOf = (routes: readonly Route[], parent = ''): string[] =>
  routes.flatMap(({ path, children }) => {
    const id = fullPathOf(parent, path);
    return children ? [id, ...directoriesOf(children, id)] : [];
  });

/** A console's own routes, with the stored changes and links laid over them. */
function menuTree(routes: readonly Route[], rows: readonly Row<'menus'>[]): MenuNode[] {
  const stored = new Map(rows.map((row) => [row.path, row]));
  const directories = new Set(directoriesOf(routes));

  function overlay(id: string, defaults: MenuNode['defaults']) {
    const { title, titleEn, hidden, disabled = false, version = 0 } = stored.get(id) ?? {};
    return {
      id,
      defaults,
      title: title ?? defaults.title,
      titleEn: titleEn ?? defaults.titleEn,
      hidden: hidden ?? defaults.hidden,
      disabled,
      changed: disabled || (title ?? titleEn ?? hidden ?? null) !== null,
      version,
    };
  }

  function button(permission: Permission): MenuNode {
    const { zh, en } = permissionProfiles[permission].label;
    const entry = overlay(permission, { title: zh, titleEn: en, hidden: false });
    return { ...entry, type: 'F', isLink: false, levelHidden: false, permission, children: [] };
  }

  /** A link whose directory no longer exists in this release goes to the top level. */
  const linksIn = (parent: string): Route[] =>
    rows
      .filter(({ path }) => isUrl(path))
      .filter(
        ({ parentPath }) =>
          (parentPath && directories.has(parentPath) ? parentPath : '') === parent,
      )
      .map(({ path, title }) => ({
        path,
        meta: { title: title ?? path, icon: 'external-link', target: '_blank' },
      }));

  // An entry without a stored position, such as a later release's screen, comes last.
  const position = ({ id }: MenuNode) => stored.get(id)?.position ?? Number.MAX_SAFE_INTEGER;

  const level = (siblings: readonly Route[], parent: string): MenuNode[] =>
    [...siblings.filter((route) => !isAlias(route)), ...linksIn(parent)]
      .map((route): MenuNode => {
        const id = fullPathOf(parent, route.path);
        const {
          title,
          titleEn,
          hidden = false,
          levelHidden = false,
          permission,
          buttons = [],
        } = route.meta ?? {};
        return {
          ...overlay(id, {
            title: title ?? untitled.zh,
            titleEn: titleEn ?? title ?? untitled.en,
            hidden,
          }),
          type: route.children ? 'M' : 'C',
          isLink: isUrl(id),
          levelHidden,
          permission: permission ?? null,
          route,
          children: [...(route.children ? level(route.children, id) : []), ...buttons.map(button)],
        };
      })
      .toSorted((a, b) => position(a) - position(b));

  return level(routes, '');
}

export async function readMenus(db: Db, audience: Audience): Promise<MenuNode[]> {
  const rows = await db
    .selectFrom('menus')
    .selectAll()
    .where('audience', '=', audience)
    .orderBy('path')
    .execute();
  return menuTree(consoleRoutes[audience], rows);
}

const toRoutes = (menus: readonly MenuNode[]): Route[] =>
  menus.flatMap(({ route, title, titleEn, hidden, disabled, changed, children }): Route[] => {
    if (!route || disabled) return [];
    const own = changed ? { ...route, meta: { ...route.meta, title, titleEn, hidden } } : route;
    if (!route.children) return [own];
    const below = toRoutes(children);
    return below.length > 0 ? [{ ...own, children: below }] : [];
  });

export async function readRoutes(
  db: Db,
  audience: Audience,
  { roles, permissions }: Caller,
): Promise<Route[]> {
  const grants = { admin: roles.includes('admin'), roles, permissions };
  const routes = filterRoutes(toRoutes(await readMenus(db, audience)), grants);
  const open = fullPathsOf(routes);
  const aliases = consoleRoutes[audience].filter(
    (route) => isAlias(route) && open.some((path) => path === route.redirect),
  );
  return [...routes, ...aliases];
}

/** What the system log calls a row of `menus`, whose own title is null unless it was renamed. */
export const nameOfMenu: NameOfRow = (
  { audience, path, title, title_en: titleEn },
  { language },
) => {
  const routes = Object.entries(consoleRoutes).find(([name]) => name === audience)?.[1] ?? [];
  const menu = flatten(menuTree(routes, [])).find(({ id }) => id === path);
  return language === 'zh' ? (title ?? menu?.title) : (titleEn ?? title ?? menu?.titleEn);
};
