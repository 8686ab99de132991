import { freeText } from '@evcs/contract/fields';
import { digitGap } from '@evcs/domain/masking';
import { sql } from 'kysely';
import * as z from 'zod';

/**
 * An answer is masked when its schema parses it, but an export is never parsed. This gives the function
 * that masks the `freeText` fields of one item of a list, without the cost of parsing a million rows.
 */
export function freeTextMasker(page: z.ZodType): <Item>(item: Item) => Item {
  const items: unknown = page instanceof z.ZodObject && page.shape.items;
  const schema = items instanceof z.ZodArray && items.element;
  const keys =
    schema instanceof z.ZodObject
      ? Object.keys(schema.shape).filter((key) => schema.shape[key] === freeText)
      : [];
  return (item) =>
    keys.reduce((masked, key) => ({ ...masked, [key]: freeText.parse(Object(item)[key]) }), item);
}

const longNumber = `[0-9０-９]((${digitGap}|[.()（）－．]){0,3}[0-9０-９]){9,}`;

/** A column of free text as a search may see it. Matching part of a phone would unmask it digit by digit. */
export const searchableText = (column: string) =>
  sql<string>`regexp_replace(${sql.ref(column)}, ${longNumber}, '*', 'g')`;
