import { labels } from '@evcs/contract/labels';
import { linkLabels, type LinkSummary, urlStatuses } from '@evcs/contract/links';
import { operatorLabels } from '@evcs/contract/operators';
import { linkMode, operatorAccessStatus } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

export const linkSheet = sheetOf<LinkSummary>({ zh: '接入配置', en: 'Links' }, (column) => [
  column.text(labels.operatorId, (row) => row.operatorId),
  column.text(labels.operator, (row) => row.name),
  column.code(operatorLabels.linkMode, linkMode, (row) => row.linkMode),
  column.code(operatorLabels.accessStatus, operatorAccessStatus, (row) => row.accessStatus),
  column.text(operatorLabels.baseUrl, (row) => row.baseUrl),
  column.text(linkLabels.urlStatus, (row, language) => urlStatuses[row.urlStatus].label[language]),
  column.time(linkLabels.lastSuccessfulPush, (row) => row.lastInboundAt),
  column.time(linkLabels.lastSuccessfulCall, (row) => row.lastOutboundAt),
  column.time(linkLabels.keysIssued, (row) => row.inboundKeysAt),
]);
