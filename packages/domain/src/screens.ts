import type { Permission } from './permissions.ts';
import { fullPathOf, type Route, type RouteMeta } from './routes.ts';
import type { Text } from './text.ts';

// The server runs this file to serve the consoles' route trees, so it knows nothing of React.

/** Imports a page or a panel. Only a browser calls it, when the component is first shown. */
type Loader<Props = never> = () => Promise<(props: Props) => void>;

export interface Screen<Key extends string = string, Props = never> {
  /** Links name the screen by this key, and its route has the key as its `component`. */
  key: Key;
  title: Text;
  icon?: string;
  permission?: Permission;
  /** The permissions behind the screen's buttons. A console may replace them in `at`. */
  buttons?: Permission[];
  /** A screen with a parent is left out of the menu, which highlights the parent instead. */
  parent?: Screen;
  /** The screen shows the record that the `id` in its query names, in one tab for each record. */
  showsRecord?: boolean;
  /** The screen's tab is open from the start and cannot be closed. */
  pinned?: boolean;
  load: Loader<Props>;
}

export const screen = <Key extends string, Props, ShowsRecord extends boolean = false>(
  declaration: Screen<Key, Props> & { showsRecord?: ShowsRecord },
) => declaration;

/** Each feature adds the exports of its `screens.ts` to this interface, under its own name. */
export interface Features {}

type Declared = { [Name in keyof Features]: Features[Name][keyof Features[Name]] }[keyof Features];

/** `ui` and `shell` are also compiled without any feature, and then accept every key. */
type KeyOf<Screens> = [keyof Features] extends [never]
  ? string
  : Extract<Screens, { key: string }>['key'];

/** The key of any declared screen. */
export type LinkTarget = KeyOf<Declared>;

/** The key of a screen that shows one record. */
export type RecordKind = KeyOf<Extract<Declared, { showsRecord?: true }>>;

/** A page's props are its slots, which a console fills with the panels of other features. */
type Slots<Props> = { [Name in keyof Props]: () => Promise<NonNullable<Props[Name]>> };
export type SlotsOf<Placed> = Placed extends Screen<string, infer Props> ? Slots<Props> : never;

/** A page's code, with the panels for its slots. */
export interface PageSource {
  load: Loader;
  slots?: Record<string, Loader | undefined>;
}

export interface Placement extends Route {
  screen?: Screen;
  slots?: PageSource['slots'];
  children?: Placement[];
}

type Options<Props> = object extends Props
  ? [options?: { buttons?: Permission[]; slots?: Slots<Props> }]
  : [options: { buttons?: Permission[]; slots: Slots<Props> }];

const titles = ({ zh, en }: Text): RouteMeta => ({ title: zh, titleEn: en });

/** Places a screen at a path. */
export function at<Props>(
  path: string,
  placed: Screen<string, Props>,
  ...options: NoInfer<Options<Props>>
): Placement;
export function at(
  path: string,
  placed: Screen,
  { buttons = placed.buttons, slots }: Pick<Screen, 'buttons'> & Pick<Placement, 'slots'> = {},
): Placement {
  const { key, title, icon, permission, parent, showsRecord, pinned } = placed;
  const meta: RouteMeta = {
    ...titles(title),
    ...(icon && { icon }),
    ...(permission && { permission }),
    ...(buttons && { buttons }),
    ...(parent && { hidden: true }),
    ...(showsRecord && { dynamicNewTab: true }),
    ...(pinned && { noClosable: true }),
  };
  return { path, component: key, meta, screen: placed, slots };
}

/** A directory in the menu. One without a title shows its children in its own place. */
export const menu = (
  path: string,
  { title, icon, ...route }: { title?: Text; icon?: string; redirect?: string },
  children: Placement[],
): Placement => ({
  path,
  ...route,
  meta: title ? { ...titles(title), icon } : { levelHidden: true },
  children,
});

/**
 * A second address for a screen or directory, to be listed at the top level of a console's tree.
 * Placing a screen twice instead would give it two switches in menu management.
 */
export const alias = (path: string, target: string): Placement => ({
  path,
  redirect: target,
  meta: { hidden: true },
});

const flatten = (tree: Placement[], parentPath = ''): Placement[] =>
  tree.flatMap((node) => {
    const path = fullPathOf(parentPath, node.path);
    return [{ ...node, path }, ...flatten(node.children ?? [], path)];
  });

/**
 * Splits a console's tree into plain routes, which the server serves too, and the pages by key.
 * The `unplaced` screens have no route here, but the routes of another server may name them.
 */
export function defineConsole(tree: Placement[], { unplaced = [] }: { unplaced?: Screen[] } = {}) {
  const nodes = flatten(tree);
  const pages: Record<string, PageSource> = {};
  for (const { key, load } of unplaced) pages[key] = { load };
  for (const { screen: placed, slots } of nodes) {
    if (!placed) continue;
    if (placed.key in pages) throw new Error(`Two screens have the key ${placed.key}.`);
    pages[placed.key] = { load: placed.load, slots };
  }

  function toRoute({ screen: placed, slots: _slots, children, ...route }: Placement): Route {
    if (children) return { ...route, children: children.map(toRoute) };
    if (!placed?.parent) return route;
    const parent = nodes.find((node) => node.screen === placed.parent);
    if (!parent) throw new Error(`${placed.key} is placed without ${placed.parent.key}.`);
    return { ...route, meta: { ...route.meta, activeMenu: parent.path } };
  }

  const routes = tree.map((node) =>
    toRoute(node.children ? { ...node, component: 'Layout' } : node),
  );
  return { routes, pages };
}
