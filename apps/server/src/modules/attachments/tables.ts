import { attachmentLabels } from '@evcs/contract/attachments';
import { labels } from '@evcs/contract/labels';
import type { Generated } from 'kysely';
import { column, type TablePolicies } from '../../platform/db/table-policy.ts';

interface AttachmentTables {
  attachments: {
    id: Generated<string>;
    name: string;
    mediaType: string;
    bytes: number;
    uploadedBy: number | null;
    uploadedAt: Date;
    holder: string | null;
    holderId: number | null;
    position: number | null;
  };
  attachmentPieces: { attachmentId: string; position: number; content: Uint8Array };
}

declare module '../../platform/db/tables.ts' {
  interface Tables extends AttachmentTables {}
}

export const attachmentTables: TablePolicies<AttachmentTables> = {
  attachments: {
    label: attachmentLabels.attachments,
    readWith: 'rectification:read',
    columns: {
      name: column.plain(labels.name),
      mediaType: column.plain({ zh: '文件类型', en: 'File type' }),
      bytes: column.plain({ zh: '大小', en: 'Size' }, 'bytes'),
      uploadedBy: column.reference({ zh: '上传人', en: 'Uploaded by' }, 'accounts', {
        name: 'username',
      }),
      uploadedAt: column.plain({ zh: '上传时间', en: 'Uploaded at' }),
      holder: column.plain({ zh: '所属记录类型', en: 'Kind of record' }),
      holderId: column.plain({ zh: '所属记录', en: 'Record' }),
      position: column.plain({ zh: '顺序', en: 'Position' }),
      id: column.plain(labels.id),
    },
  },
  attachmentPieces: 'unaudited',
};
