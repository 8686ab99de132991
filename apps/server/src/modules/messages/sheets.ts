import { labels, valueLabels } from '@evcs/contract/labels';
import { type CountedFinding, type Message, messageLabels } from '@evcs/contract/messages';
import { messageDirectionLabels, messageResultProfiles } from '@evcs/domain/messages';
import { sheetOf } from '../../platform/export/sheet.ts';

export const messageSheet = sheetOf<Message>({ zh: '报文日志', en: 'Message log' }, (column) => [
  column.time(labels.time, (row) => row.time),
  column.text(labels.operatorId, (row) => row.operatorId),
  column.text(labels.operator, (row) => row.operatorName),
  column.text(
    { zh: '已验签', en: 'Verified' },
    (row, language) => valueLabels[row.verified ? 'yes' : 'no'][language],
  ),
  column.text(labels.direction, (row, language) => messageDirectionLabels[row.direction][language]),
  column.text(messageLabels.interface, (row) => row.interface),
  column.text(labels.result, (row, language) => messageResultProfiles[row.result].label[language]),
  column.number({ zh: 'Ret', en: 'Ret' }, (row) => row.ret),
  column.text(labels.cause, (row) => row.cause),
  column.text(labels.orderNumber, (row) => row.orderNo),
  column.text(labels.connectorId, (row) => row.connectorId),
  column.number(labels.timeTaken, (row) => row.durationMs, 'ms'),
  column.text(messageLabels.peerAddress, (row) => row.address),
]);

export const findingSheet = sheetOf<CountedFinding>(
  { zh: '数据质量', en: 'Data quality' },
  (column) => [
    column.text(labels.operatorId, (row) => row.operatorId),
    column.text(labels.operator, (row) => row.operatorName),
    column.text({ zh: '问题', en: 'Finding' }, (row) => row.title),
    column.text({ zh: '字段', en: 'Field' }, (row) => row.field),
    column.text(
      { zh: '影响数据', en: 'Affects data' },
      (row, language) => valueLabels[row.serious ? 'yes' : 'no'][language],
    ),
    column.number({ zh: '次数', en: 'Count' }, (row) => row.count),
    column.time({ zh: '最近出现', en: 'Last seen' }, (row) => row.lastSeen),
    column.text({ zh: '示例', en: 'Example' }, (row) => row.example),
    column.text({ zh: '改正方法', en: 'How to mend it' }, (row) => row.mend),
    column.text(messageLabels.interface, (row) => row.interface),
  ],
);
