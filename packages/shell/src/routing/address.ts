import { paths } from '../constants.ts';

export type Query = Record<string, string>;

/** A place inside the console: what follows the `#`. */
export interface Address {
  path: string;
  query: Query;
}

/** Values stay text, so that the id `007` is not read as 7. */
export const parseQuery = (search: string): Query =>
  Object.fromEntries(new URLSearchParams(search));

export function formatQuery(query: Query): string {
  const search = new URLSearchParams(query).toString();
  return search && `?${search}`;
}

/** Browsers percent-encode a path such as `/报表`, but routes hold it unencoded. */
function decodePath(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

export function parseAddress(href: string): Address {
  const [path = '', ...search] = href.split('?');
  return {
    path: decodePath(path).replace(/\/+$/, '') || paths.root,
    query: parseQuery(search.join('?')),
  };
}

export const formatAddress = ({ path, query }: Address) => path + formatQuery(query);

export const isStatusPath = (path: string) => path === paths.forbidden || path === paths.notFound;

export const isPublicPath = (path: string) => path === paths.signIn || isStatusPath(path);

/** The sign-in page, remembering where the user was going. */
export function signInHref(from: Address, recordRoute: boolean): string {
  const worthKeeping = recordRoute && from.path !== paths.root && !isPublicPath(from.path);
  return paths.signIn + formatQuery(worthKeeping ? { redirect: formatAddress(from) } : {});
}
