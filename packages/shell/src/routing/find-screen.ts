import { paths } from '../constants.ts';
import { type Address, formatAddress, parseAddress, type Query } from './address.ts';
import { flattenTree, type RouteNode } from './route-tree.ts';

const isVisible = (node: RouteNode) => !node.meta.hidden;

/**
 * The route whose page a path shows, after redirects. A redirect to a screen that the account
 * lacks gives way to the first child, so a directory always opens something.
 */
export function findScreen(tree: readonly RouteNode[], path: string): RouteNode | undefined {
  const nodes = flattenTree(tree);
  const tried = new Set<RouteNode>();

  const firstOf = (candidates: readonly RouteNode[]): RouteNode | undefined => {
    for (const node of candidates) {
      if (tried.has(node)) continue;
      tried.add(node);
      const screen = open(node);
      if (screen) return screen;
    }
    return undefined;
  };
  const at = (href: string) =>
    firstOf(nodes.filter((node) => node.fullPath === parseAddress(href).path));
  const open = (node: RouteNode) =>
    (node.redirect ? at(node.redirect) : undefined) ??
    firstOf(node.children.filter(isVisible)) ??
    (node.view ? node : firstOf(node.children));

  if (path !== paths.root) return at(path);
  return at(paths.home) ?? at(paths.root) ?? firstOf(tree.filter(isVisible));
}

/** Where signing in leads: the remembered address if the account may open it, or else home. */
export function landingHref(tree: readonly RouteNode[], redirect: string = paths.root): string {
  const wanted: Address = parseAddress(redirect);
  return findScreen(tree, wanted.path) ? formatAddress(wanted) : paths.root;
}

/** A link to the first route that shows this view. */
export function linkToView(tree: readonly RouteNode[], view: string, query: Query = {}) {
  const node = flattenTree(tree).find((candidate) => candidate.view === view);
  return node && `#${formatAddress({ path: node.fullPath, query })}`;
}
