import type { OutputOf, ParsedInputOf } from '@evcs/contract/endpoint';
import type { listAnnouncements } from '@evcs/contract/notices';
import { toIso } from '@evcs/domain/time';
import { allOf, contains, equals } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import { readPage } from '../../platform/db/paging.ts';
import { ifKnown } from '../../platform/if-known.ts';

export const findAnnouncements = (
  db: Db,
  input: ParsedInputOf<typeof listAnnouncements>,
): Promise<OutputOf<typeof listAnnouncements>> =>
  readPage(
    db,
    {
      rows: db
        .selectFrom('announcements')
        .selectAll()
        .where(allOf(contains(['title', 'titleEn'], input.q), equals('status', input.status))),
      sorts: { updatedAt: 'updatedAt', publishedAt: 'publishedAt' },
      defaultSort: '-updatedAt',
      tieBreaker: 'id',
      present: (row) => ({
        ...row,
        id: String(row.id),
        publishedAt: ifKnown(row.publishedAt, toIso),
        updatedAt: toIso(row.updatedAt),
      }),
    },
    input,
  );
