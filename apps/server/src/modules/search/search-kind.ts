import type { ScreenLink, SearchHit } from '@evcs/contract/search';
import type { Permission } from '@evcs/domain/permissions';
import type { Text } from '@evcs/domain/text';
import type { Db } from '../../platform/db/db.ts';
import type { Viewer } from '../../platform/viewer.ts';

export const hitsPerKind = 5;

/** One kind of record that the search finds. */
export interface SearchKind {
  kind: string;
  name: Text;
  permission?: Permission;
  /** At most `hitsPerKind`, all within the viewer's scope. */
  find: (db: Db, viewer: Viewer, text: string) => Promise<Omit<SearchHit, 'kind' | 'kindName'>[]>;
}

export const detailOf = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');

export const linkTo = (target: string, query: ScreenLink['query']): ScreenLink => ({
  target,
  query,
});
