import type { AnnouncementStatus } from '@evcs/contract/notices';
import type { ScreenLink } from '@evcs/contract/search';
import type { Audience } from '@evcs/domain/audiences';
import type { Text } from '@evcs/domain/text';
import type { Generated } from 'kysely';

export interface NoticeTables {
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
