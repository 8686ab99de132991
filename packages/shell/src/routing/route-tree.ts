import { fullPathOf, isOutsideUrl, type Route, type RouteMeta } from '@evcs/domain/routes';
import type { Text } from '@evcs/domain/text';
import { layoutComponent } from '../constants.ts';

/** A route whose path and redirect have been resolved to full paths. */
export interface RouteNode {
  fullPath: string;
  name?: string;
  /** The key of the screen to show. A directory or an outside link has none. */
  view?: string;
  redirect?: string;
  meta: RouteMeta;
  children: RouteNode[];
}

export interface SkippedRoute {
  fullPath: string;
  component: string;
}

/** Resolves full paths, and drops the routes that name no view of this app or lead nowhere. */
export function buildRouteTree(routes: readonly Route[], viewKeys: readonly string[]) {
  const skipped: SkippedRoute[] = [];

  const build = (route: Route, parent: string): RouteNode[] => {
    const { name, component, meta = {} } = route;
    const fullPath = fullPathOf(parent, route.path);
    if (isOutsideUrl(fullPath)) return [{ fullPath, name, meta, children: [] }];

    const view = component && component !== layoutComponent ? component : undefined;
    if (view && !viewKeys.includes(view)) {
      skipped.push({ fullPath, component: view });
      return [];
    }
    const children = (route.children ?? []).flatMap((child) => build(child, fullPath));
    const redirect = route.redirect ? fullPathOf(fullPath, route.redirect) : undefined;
    const leadsSomewhere = view || children.length > 0 || (redirect && !route.children?.length);
    return leadsSomewhere ? [{ fullPath, name, view, redirect, meta, children }] : [];
  };

  return { tree: routes.flatMap((route) => build(route, '')), skipped };
}

export const flattenTree = (tree: readonly RouteNode[]): RouteNode[] =>
  tree.flatMap((node) => [node, ...flattenTree(node.children)]);

/** The routes from the top of the tree down to this one. */
export function trailTo(tree: readonly RouteNode[], target: RouteNode): RouteNode[] {
  for (const node of tree) {
    if (node === target) return [node];
    const below = trailTo(node.children, target);
    if (below.length > 0) return [node, ...below];
  }
  return [];
}

export function titleOf({ meta, name, fullPath }: RouteNode): Text {
  const zh = meta.title || name || fullPath;
  return { zh, en: meta.titleEn || zh };
}
