import { audiences } from '@evcs/domain/audiences';
import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, instant, nothing, recordId, version } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';
import { screenLink } from './search.ts';

const notice = z.object({
  id: recordId,
  kind: z.string(),
  title: z.string(),
  notice: z.string().describe('Sanitised HTML'),
  link: screenLink.nullable(),
  postedAt: instant,
});

export const listNotices = endpoint({
  method: 'GET',
  path: '/notice/getList',
  summary: 'The newest notices that the account has not cleared, and how many there are in all',
  access: 'signed-in',
  input: nothing,
  output: z.object({ list: z.array(notice), total: z.int() }),
});

export const clearNotices = endpoint({
  method: 'POST',
  path: '/notice/clear',
  summary: "Clear the account's notices, up to the newest that it has seen",
  access: 'signed-in',
  input: z.object({ throughId: recordId }),
  output: z.null(),
});

const announcementStatus = z.enum(['draft', 'published', 'withdrawn']);
export type AnnouncementStatus = z.output<typeof announcementStatus>;

const announcement = z.object({
  id: recordId,
  version: z.int(),
  status: announcementStatus,
  title: z.string(),
  body: z.string().describe('Sanitised HTML'),
  titleEn: z.string().nullable(),
  bodyEn: z.string().nullable(),
  audiences: z.array(z.enum(audiences)).describe('Where it was last published'),
  publishedAt: instant.nullable(),
  updatedAt: instant,
  updatedBy: z.string().nullable(),
});
export type Announcement = z.output<typeof announcement>;

const title = z.string().trim().min(1).max(100);
const body = z.string().max(20_000).describe('HTML. Only simple formatting and links are kept');
const wording = z.object({ title, body, titleEn: title.nullish(), bodyEn: body.nullish() });
export type AnnouncementWording = z.output<typeof wording>;

const asRead = byId.extend({ version });

export const listAnnouncements = endpoint({
  method: 'GET',
  path: '/announcements',
  summary: 'List announcements. `q` searches their titles',
  access: 'announcement:read',
  input: listInput(['updatedAt', 'publishedAt'], { status: announcementStatus.optional() }),
  output: pageOf(announcement),
});

export const draftAnnouncement = endpoint({
  method: 'POST',
  path: '/announcements',
  summary: 'Save a new announcement as a draft',
  action: { zh: '起草公告', en: 'Draft an announcement' },
  access: 'announcement:edit',
  input: wording,
  output: asRead,
});

export const editAnnouncement = endpoint({
  method: 'PUT',
  path: '/announcements/{id}',
  summary: 'Reword an announcement that is a draft or withdrawn',
  action: { zh: '编辑公告', en: 'Edit an announcement' },
  access: 'announcement:edit',
  input: asRead.extend(wording.shape),
  output: asRead,
});

export const publishAnnouncement = endpoint({
  method: 'POST',
  path: '/announcements/{id}/publish',
  summary: 'Put an announcement in the notices of the chosen consoles',
  action: { zh: '发布公告', en: 'Publish an announcement' },
  access: 'announcement:edit',
  input: asRead.extend({
    audiences: z
      .array(z.enum(audiences))
      .max(audiences.length)
      .refine((chosen) => chosen.length > 0, {
        params: { zh: '请至少选择一个平台', en: 'Choose at least one console' },
      }),
  }),
  output: asRead,
});

export const withdrawAnnouncement = endpoint({
  method: 'POST',
  path: '/announcements/{id}/withdraw',
  summary: "Take a published announcement out of everyone's notices",
  action: { zh: '撤回公告', en: 'Withdraw an announcement' },
  access: 'announcement:edit',
  input: asRead,
  output: asRead,
});

export const deleteAnnouncement = endpoint({
  method: 'DELETE',
  path: '/announcements/{id}',
  summary: 'Delete a draft',
  action: { zh: '删除公告草稿', en: 'Delete a draft announcement' },
  access: 'announcement:edit',
  input: asRead,
  output: z.null(),
});

export const noticeLabels = {
  announcement: { zh: '公告', en: 'Announcement' },
  publishedAt: { zh: '发布时间', en: 'Published' },
  text: { zh: '正文', en: 'Text' },
  updatedBy: { zh: '更新人', en: 'Updated by' },
} satisfies Labels;
