import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { searchText } from './base/list.ts';

/** A link to a screen, which each console resolves to a path of its own. */
export const screenLink = z.object({
  target: z.string().describe("A key of the console's views"),
  query: z.record(z.string(), z.string()),
});
export type ScreenLink = z.output<typeof screenLink>;

const searchHit = z.object({
  kind: z.string().describe('Such as `station`, `pile`, `order` or `operator`'),
  kindName: z.string(),
  value: z.string().describe("The record's name or number"),
  detail: z.string(),
  links: z.array(screenLink).describe('Best first. A console opens the first that it has'),
});
export type SearchHit = z.output<typeof searchHit>;

export const search = endpoint({
  method: 'GET',
  path: '/search/getList',
  summary: "Find a few records of each kind, within the account's permissions and scope",
  access: 'signed-in',
  input: z.object({ q: searchText }),
  output: z.object({ list: z.array(searchHit) }),
});
