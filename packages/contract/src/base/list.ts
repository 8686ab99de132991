import * as z from 'zod';

export const maxPageSize = 200;
/** Where counting and paging stop, so that no list walks through millions of rows. */
export const maxListTotal = 10_000;

export const searchText = z.string().trim().max(100).optional();

const wholeNumber = z.coerce.number<number | string>().int().min(1);

/** A list's input: paging, a search text and its own filters. `-name` sorts downward. */
export function listInput<const Sort extends string, Filters extends z.ZodRawShape>(
  sorts: readonly Sort[],
  filters: Filters,
) {
  return z.object({
    page: wholeNumber.max(1_000_000).default(1),
    pageSize: wholeNumber.max(maxPageSize).default(20),
    sort: z.enum(sorts.flatMap((sort) => [sort, `-${sort}` as const])).optional(),
    q: searchText,
    ...filters,
  });
}

export interface Page<Item> {
  items: Item[];
  total: number;
  totalCapped: boolean;
}

export function pageOf<Item extends z.ZodType>(item: Item) {
  return z.object({
    items: z.array(item),
    total: z.int(),
    totalCapped: z.boolean().describe(`There are more rows than the ${maxListTotal} counted`),
  });
}
