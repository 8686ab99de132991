import { isOutsideUrl } from '@evcs/domain/routes';
import * as z from 'zod';

// Other servers may implement the notice and search calls, so missing or malformed fields are
// ignored.

const text = z.string().optional().catch(undefined);
const link = z.object({ target: z.string(), query: z.record(z.string(), z.string()) });

/** Accepts a bare array or a `{ list }`, and drops the items that cannot be read. */
const listOf = <Item>(item: z.ZodType<Item>) =>
  z
    .preprocess(
      (data) => (Array.isArray(data) ? { list: data } : data),
      z.object({ list: z.array(z.unknown()), total: z.int().optional().catch(undefined) }),
    )
    .catch({ list: [] })
    .transform(({ list, total }) => {
      const items = list.flatMap((given) => item.safeParse(given).data ?? []);
      return { items, total: Math.max(total ?? 0, items.length) };
    });

const notice = z.object({
  id: text,
  kind: text,
  title: text,
  notice: z.string(),
  image: text,
  email: text,
  postedAt: z.iso.datetime({ offset: true }).optional().catch(undefined),
  link: link.optional().catch(undefined),
});
export type Notice = z.output<typeof notice>;
export const noticeList = listOf(notice);

const hit = z.object({
  value: z.string(),
  kindName: text,
  detail: text,
  url: z.string().refine(isOutsideUrl).optional().catch(undefined),
  links: z.array(link).catch([]),
});
export type Hit = z.output<typeof hit>;
export const hitList = listOf(hit);
