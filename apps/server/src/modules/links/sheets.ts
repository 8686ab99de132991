import type { LinkSummary } from '@evcs/contract/links';
import { linkMode, operatorAccessStatus } from '@evcs/domain/enums';
import { sheetOf } from '../../platform/export/sheet.ts';

const urlStatuses = {
  none: { zh: '未填写', en: 'Not given' },
  pending: { zh: '待审核', en: 'Awaiting review' },
  approved: { zh: '已通过', en: 'Approved' },
};

export const linkSheet = sheetOf<LinkSummary>({ zh: '接入配置', en: 'Links' }, (column) => [
  column.text('运营商编码', 'Operator id', (row) => row.operatorId),
  column.text('运营商', 'Operator', (row) => row.name),
  column.code('接入方式', 'Link mode', linkMode, (row) => row.linkMode),
  column.code('接入状态', 'Access status', operatorAccessStatus, (row) => row.accessStatus),
  column.text('接口地址', 'Base URL', (row) => row.baseUrl),
  column.text('地址状态', 'URL status', (row, language) => urlStatuses[row.urlStatus][language]),
  column.time('最近成功推送', 'Last successful push', (row) => row.lastInboundAt),
  column.time('最近成功调用', 'Last successful call', (row) => row.lastOutboundAt),
  column.time('密钥签发时间', 'Keys issued', (row) => row.inboundKeysAt),
]);
