import { labels } from '@evcs/contract/labels';
import { type AnnouncementStatus, noticeLabels } from '@evcs/contract/notices';
import type { ScreenLink } from '@evcs/contract/search';
import type { Audience } from '@evcs/domain/audiences';
import { newsStatus } from '@evcs/domain/enums';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface NoticeTables {
  announcements: {
    id: Generated<number>;
    version: Generated<number>;
    status: Generated<AnnouncementStatus>;
    title: string;
    body: string;
    titleEn: string | null;
    bodyEn: string | null;
    audiences: Generated<Audience[]>;
    publishedAt: Date | null;
    updatedAt: Date;
    updatedBy: string | null;
  };
  notices: {
    id: Generated<number>;
    audience: Audience;
    permission: string | null;
    accountId: number | null;
    operatorId: string | null;
    cityCode: string | null;
    countyCode: string | null;
    isLocal: Generated<boolean>;
    kind: string;
    title: Text;
    /** Sanitised HTML. */
    body: Text;
    link: ScreenLink | null;
    announcementId: number | null;
    rechargeId: number | null;
    postedAt: Date;
  };
  clearedNotices: { noticeId: number; accountId: number };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends NoticeTables {}
}

export const noticeTables: TablePolicies<NoticeTables> = {
  announcements: {
    label: noticeLabels.announcement,
    readWith: 'audit:read',
    columns: {
      title: column.plain(labels.title),
      titleEn: column.plain(labels.englishTitle),
      status: column.word(labels.status, newsStatus.byName),
      audiences: column.audience({ zh: '所属平台', en: 'Consoles' }),
      body: column.plain(noticeLabels.text),
      bodyEn: column.plain({ zh: '英文正文', en: 'English text' }),
      publishedAt: column.plain(noticeLabels.publishedAt),
      updatedAt: column.plain(labels.updatedAt),
      updatedBy: column.plain(noticeLabels.updatedBy),
      id: column.plain(labels.id),
      version: column.plain(labels.version),
    },
  },
  notices: {
    label: { zh: '通知', en: 'Notice' },
    readWith: 'audit:read',
    columns: {
      title: column.plain(labels.title),
      audience: column.audience(labels.console),
      accountId: column.reference(labels.user, 'accounts', { name: 'username' }),
      body: column.plain(noticeLabels.text),
      operatorId: column.plain(labels.operator),
      cityCode: column.region(labels.city),
      countyCode: column.region(labels.county),
      isLocal: column.plain({ zh: '仅限本地区', en: 'For the region only' }),
      kind: column.plain(labels.kind),
      permission: column.plain({ zh: '权限', en: 'Permission' }),
      link: column.plain({ zh: '链接', en: 'Link' }),
      announcementId: column.plain(noticeLabels.announcement),
      postedAt: column.plain({ zh: '发送时间', en: 'Posted' }),
      rechargeId: column.plain(labels.recharge),
      id: column.plain(labels.id),
    },
  },
  clearedNotices: 'unaudited',
};
