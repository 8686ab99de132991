import type { ParsedInputOf } from '@evcs/contract/endpoint';
import type { Announcement, listAnnouncements } from '@evcs/contract/notices';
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
    column.text('标题', 'Title', (item) => item.title),
    column.text('英文标题', 'English title', (item) => item.titleEn),
    column.code('状态', 'Status', newsStatus, (item) => newsStatus.code[item.status]),
    column.time('发布时间', 'Published', (item) => item.publishedAt),
    column.time('更新时间', 'Updated', (item) => item.updatedAt),
    column.text('更新人', 'Updated by', (item) => item.updatedBy),
  ],
);
