import type { CountedFinding, Message } from '@evcs/contract/messages';
import { messageDirectionLabels, messageResultProfiles } from '@evcs/domain/messages';
import { sheetOf } from '../../platform/export/sheet.ts';

const yes = { zh: '是', en: 'Yes' };
const no = { zh: '否', en: 'No' };

export const messageSheet = sheetOf<Message>({ zh: '报文日志', en: 'Message log' }, (column) => [
  column.time('时间', 'Time', (row) => row.time),
  column.text('运营商编码', 'Operator id', (row) => row.operatorId),
  column.text('运营商', 'Operator', (row) => row.operatorName),
  column.text('已验签', 'Verified', (row, language) => (row.verified ? yes : no)[language]),
  column.text(
    '方向',
    'Direction',
    (row, language) => messageDirectionLabels[row.direction][language],
  ),
  column.text('接口', 'Interface', (row) => row.interface),
  column.text(
    '结果',
    'Result',
    (row, language) => messageResultProfiles[row.result].label[language],
  ),
  column.number('Ret', 'Ret', (row) => row.ret),
  column.text('原因', 'Cause', (row) => row.cause),
  column.text('订单号', 'Order number', (row) => row.orderNo),
  column.text('充电枪编码', 'Connector id', (row) => row.connectorId),
  column.number('耗时（毫秒）', 'Duration (ms)', (row) => row.durationMs),
  column.text('对方地址', "Peer's address", (row) => row.address),
]);

export const findingSheet = sheetOf<CountedFinding>(
  { zh: '数据质量', en: 'Data quality' },
  (column) => [
    column.text('运营商编码', 'Operator id', (row) => row.operatorId),
    column.text('运营商', 'Operator', (row) => row.operatorName),
    column.text('问题', 'Finding', (row) => row.title),
    column.text('字段', 'Field', (row) => row.field),
    column.text('影响数据', 'Affects data', (row, language) => (row.serious ? yes : no)[language]),
    column.number('次数', 'Count', (row) => row.count),
    column.time('最近出现', 'Last seen', (row) => row.lastSeen),
    column.text('示例', 'Example', (row) => row.example),
    column.text('改正方法', 'How to mend it', (row) => row.mend),
  ],
);
