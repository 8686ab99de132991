import { parseAddress } from './address.ts';

// The router follows the hash, so a plain link or these calls are all that navigation needs.

export const currentAddress = () => parseAddress(location.hash.slice(1));

export const goTo = (href: string) => location.assign(`#${href}`);

/** Goes there without adding to the history. */
export const replaceWith = (href: string) => location.replace(`#${href}`);
