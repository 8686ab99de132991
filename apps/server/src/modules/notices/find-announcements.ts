import type { ParsedInputOf } from '@evcs/contract/endpoint';
import { labels } from '@evcs/contract/labels';
import { type Announcement, type listAnnouncements, noticeLabels } from '@evcs/contract/notices';
import { newsStatus } from '@evcs/domain/enums';
import { toIso } from '@evcs/domain/time';
import { allOf, contains, equals } from '../../platform/db/conditions.ts';
import type { Db } from '../../platform/db/db.ts';
import type { Listing } from '../../platform/db/paging.ts';
import type { Row } from '../../platform/db/tables.ts';
import { sheetOf } from '../../platform/export/sheet.ts';
import { ifKnown } from '../../platform/if-known.ts';

export const announcementListing = (
  db: Db,
  { q, status }: Partial<ParsedInputOf<typeof listAnnouncements>> = {},
): Listing<Row<'announcements'>, Announcement, 'updatedAt' | 'publishedAt'> => ({
  rows: db
    .selectFrom('announcements')
    .selectAll()
    .where(allOf(contains(['title', 'titleEn'], q), equals('status', status))),
  sorts: { updatedAt: 'updatedAt', publishedAt: 'publishedAt' },
  defaultSort: '-updatedAt',
  tieBreaker: 'id',
  present: (row) => ({
    ...row,
    id: String(row.id),
    publishedAt: ifKnown(row.publishedAt, toIso),
    updatedAt: toIso(row.updatedAt),
  }),
});

export const announcementSheet = sheetOf<Announcement>(
  { zh: '公告', en: 'Announcements' },
  (column) => [
    column.text(labels.title, (item) => item.title),
    column.text(labels.englishTitle, (item) => item.titleEn),
    column.code(labels.status, newsStatus, (item) => newsStatus.code[item.status]),
    column.time(noticeLabels.publishedAt, (item) => item.publishedAt),
    column.time(labels.updatedAt, (item) => item.updatedAt),
    column.text(noticeLabels.updatedBy, (item) => item.updatedBy),
  ],
);
