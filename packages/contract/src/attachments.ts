import type { Labels } from '@evcs/domain/text';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, nothing, recordId } from './base/fields.ts';

export const attachmentLimits = { perRecord: 10, megabytes: 10, pieceBytes: 512 * 1024 };
export const attachmentTypes = ['image/png', 'image/jpeg', 'image/webp', 'application/pdf'];

export const attachment = z.object({
  id: recordId,
  name: z.string(),
  mediaType: z.string(),
  bytes: z.int(),
});
export type Attachment = z.output<typeof attachment>;

/** The input by which a call takes files that its caller has uploaded. */
export const attachmentIds = z
  .array(recordId)
  .max(attachmentLimits.perRecord)
  .default([])
  .describe('From `POST /attachments`');

const content = z.base64().max(Math.ceil(attachmentLimits.pieceBytes / 3) * 4);

export const createAttachment = endpoint({
  method: 'POST',
  path: '/attachments',
  summary:
    'Begin to upload a picture or a PDF. Unless a record takes it within a day, it is removed',
  action: { zh: '上传附件', en: 'Upload an attachment' },
  access: 'signed-in',
  input: z.object({
    name: z.string().trim().min(1).max(255),
    bytes: z.int().min(0).describe('The size of the whole file'),
    content: content.describe('Its first 512 kB, or all of it'),
    isTable: z
      .boolean()
      .optional()
      .describe('It is a spreadsheet to import, which no record takes as an attachment'),
  }),
  output: attachment,
});

export const uploadAttachmentPiece = endpoint({
  method: 'POST',
  path: '/upload/attachment-piece',
  summary: 'Send a further 512 kB of an attachment, or its remainder',
  access: 'signed-in',
  input: byId.extend({ position: z.int().min(1).max(1000), content }),
  output: nothing,
});

export const getAttachment = endpoint({
  method: 'GET',
  path: '/attachments/{id}',
  summary: 'The file, for those who may see its record',
  access: 'signed-in',
  input: byId,
  output: z.unknown(),
  streams: attachmentTypes,
});

export const attachmentLabels = { attachments: { zh: '附件', en: 'Attachments' } } satisfies Labels;
