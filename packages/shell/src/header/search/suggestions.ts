import type { Language } from '@evcs/domain/text';
import { linkAttributes, type MenuEntry, menuEntries } from '../../menus/menu-entries.ts';
import { linkToView } from '../../routing/find-screen.ts';
import { type RouteNode, titleOf } from '../../routing/route-tree.ts';
import type { Tab } from '../../tabs/tab-list.ts';
import type { Hit } from '../response-schemas.ts';

export interface Suggestion {
  group?: string;
  label: string;
  detail?: string;
  link: { href: string; target?: string; rel?: string };
}

export const inNewWindow = (href: string) => ({ href, target: '_blank', rel: 'noreferrer' });

export const mentions = (text: string, wanted: string) =>
  text.toLowerCase().includes(wanted.toLowerCase());

/** The menu's screens that have the text in their own title or a directory's, in either language. */
export function menuSuggestions(
  tree: readonly RouteNode[],
  tabs: readonly Tab[],
  wanted: string,
  language: Language,
): Suggestion[] {
  const suggest = ({ route, children }: MenuEntry, above: RouteNode[]): Suggestion[] => {
    const trail = [...above, route];
    if (children.length > 0) return children.flatMap((child) => suggest(child, trail));
    const titles = trail.flatMap((node) => Object.values(titleOf(node)));
    if (!titles.some((title) => mentions(title, wanted))) return [];
    const link = linkAttributes(route, tabs);
    return [
      {
        label: titleOf(route)[language],
        detail: above.map((node) => titleOf(node)[language]).join(' / '),
        link: link.href.startsWith('#') ? link : inNewWindow(link.href),
      },
    ];
  };
  return menuEntries(tree).flatMap((entry) => suggest(entry, []));
}

/** A hit that leads to no screen of this account is left out. */
export const hitSuggestions = (tree: readonly RouteNode[], hits: readonly Hit[]): Suggestion[] =>
  hits.flatMap(({ kindName, value, detail, url, links }) => {
    const href = links.map(({ target, query }) => linkToView(tree, target, query)).find(Boolean);
    const link = href ? { href } : url && inNewWindow(url);
    return link ? [{ group: kindName, label: value, detail, link }] : [];
  });
