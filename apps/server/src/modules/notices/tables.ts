import type { AnnouncementStatus } from '@evcs/contract/notices';
import type { ScreenLink } from '@evcs/contract/search';
import { type Audience, audienceProfiles } from '@evcs/domain/audiences';
import type { Text } from '@evcs/domain/text';
import { mapValues } from 'es-toolkit';
import type { Generated } from 'kysely';
import { column, commonColumns, type TablePolicies } from '../../platform/db/table-policy.ts';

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

const { id, version, operatorId, cityCode, countyCode } = commonColumns;

const shared = {
  title: column.plain({ zh: '标题', en: 'Title' }),
  body: column.plain({ zh: '正文', en: 'Text' }),
};

export const noticeTables: TablePolicies<NoticeTables> = {
  announcements: {
    label: { zh: '公告', en: 'Announcement' },
    readWith: 'audit:read',
    columns: {
      title: shared.title,
      titleEn: column.plain({ zh: '英文标题', en: 'English title' }),
      status: column.word(
        { zh: '状态', en: 'Status' },
        {
          draft: { zh: '草稿', en: 'Draft' },
          published: { zh: '已发布', en: 'Published' },
          withdrawn: { zh: '已撤回', en: 'Withdrawn' },
        },
      ),
      audiences: column.word(
        { zh: '所属平台', en: 'Consoles' },
        mapValues(audienceProfiles, ({ title }) => title),
      ),
      body: shared.body,
      bodyEn: column.plain({ zh: '英文正文', en: 'English text' }),
      publishedAt: column.plain({ zh: '发布时间', en: 'Published' }),
      updatedAt: column.plain({ zh: '更新时间', en: 'Updated' }),
      updatedBy: column.plain({ zh: '更新人', en: 'Updated by' }),
      id,
      version,
    },
  },
  notices: {
    label: { zh: '通知', en: 'Notice' },
    readWith: 'audit:read',
    columns: {
      title: shared.title,
      audience: column.word(
        { zh: '所属平台', en: 'Console' },
        mapValues(audienceProfiles, ({ title }) => title),
      ),
      accountId: column.reference({ zh: '用户', en: 'User' }, 'accounts', { name: 'username' }),
      body: shared.body,
      operatorId,
      cityCode,
      countyCode,
      kind: column.plain({ zh: '类别', en: 'Kind' }),
      permission: column.plain({ zh: '权限', en: 'Permission' }),
      link: column.plain({ zh: '链接', en: 'Link' }),
      announcementId: column.plain({ zh: '公告', en: 'Announcement' }),
      postedAt: column.plain({ zh: '发送时间', en: 'Posted' }),
      rechargeId: column.plain({ zh: '充值', en: 'Recharge' }),
      id,
    },
  },
  clearedNotices: 'unaudited',
};
