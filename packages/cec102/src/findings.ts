import type { Text } from '@evcs/domain/text';
import { type Dialect, type DialectName, dialects } from './dialects.ts';
import { limits } from './limits.ts';
import { excerpt } from './refusal.ts';

const kind = (title: [zh: string, en: string], mend: [zh: string, en: string]) => ({
  title: { zh: title[0], en: title[1] } satisfies Text,
  mend: { zh: mend[0], en: mend[1] } satisfies Text,
});

/** Every departure from the standard that the reader tolerates. */
export const findingKinds = {
  timeStampFormat: kind(
    ['TimeStamp 格式不规范', 'TimeStamp is in another format'],
    ['请使用北京时间，格式为 yyyyMMddHHmmss。', 'Send Beijing time as yyyyMMddHHmmss.'],
  ),
  envelopeLength: kind(
    ['OperatorID 或 Seq 长度不规范', 'OperatorID or Seq has another length'],
    ['OperatorID 应为 9 位，Seq 应为 4 位数字。', 'OperatorID has 9 characters, and Seq 4 digits.'],
  ),
  lowerCaseSig: kind(
    ['签名为小写', 'Sig is in lower case'],
    ['请将 Sig 转为大写。', 'Send Sig in upper case.'],
  ),
  base64Lines: kind(
    ['Data 中含有换行', 'Data is broken into lines'],
    ['请使用不换行的 Base64 编码。', 'Use a Base64 encoder that adds no line breaks.'],
  ),
  zeroPadding: kind(
    ['加密时未使用 PKCS#7 填充', 'The cipher is not padded with PKCS#7'],
    ['请使用 PKCS#7 填充（Java 中为 PKCS5Padding）。', 'Pad with PKCS#7 (PKCS5Padding in Java).'],
  ),
  interfaceName: kind(
    ['接口名称不规范', 'The interface is spelled differently'],
    ['请使用标准中的接口名称，注意大小写。', "Use the standard's name, in its own case."],
  ),
  fieldName: kind(
    ['字段名称不规范', 'A field is spelled differently'],
    [
      '请按标准书写字段名，包括大小写和 Sevice 这一拼写。',
      "Use the standard's spelling and case, including its own “Sevice”.",
    ],
  ),
  extraField: kind(
    ['平台不读取的字段', 'A field is not read'],
    [
      '平台没有保存该字段；请确认不是拼写错误。',
      'It is not stored. Check that it is not a misspelling.',
    ],
  ),
  otherDialect: kind(
    ['报文像是另一种接口规范', 'Messages look like another dialect'],
    [
      '同一代码在不同规范中含义不同。请核对协议选项中的“接口规范”。',
      'One code means different things in different dialects. Check the dialect in the protocol options.',
    ],
  ),
  missingField: kind(
    ['缺少必填字段', 'A required field is missing'],
    ['平台已按“未知”处理；请补充该字段。', 'It counts as unknown. Send the field.'],
  ),
  emptyValue: kind(
    ['用空字符串表示没有数值', 'An empty string stands for no value'],
    ['没有取值的选填字段请直接省略。', 'Leave out an optional field that has no value.'],
  ),
  numberAsText: kind(
    ['数值以字符串发送', 'A number is sent as a string'],
    ['请发送 JSON 数值，不加引号。', 'Send a JSON number, without quotes.'],
  ),
  textAsNumber: kind(
    ['编号或文本以数值发送', 'An id or text is sent as a number'],
    ['请加引号，以免丢失前导零和末尾数位。', 'Quote it, so that no leading zero or digit is lost.'],
  ),
  extraDecimals: kind(
    ['小数位数多于标准', 'A number has too many decimals'],
    [
      '电量和金额保留 2 位小数，单价保留 4 位。平台四舍五入到瓦时和分。',
      'Energy and money have 2 decimals, and prices 4. We round half up, to the Wh and the fen.',
    ],
  ),
  timeFormat: kind(
    ['时间格式不规范', 'A time is in another format'],
    ['请使用北京时间，格式为 yyyy-MM-dd HH:mm:ss。', 'Send Beijing time as yyyy-MM-dd HH:mm:ss.'],
  ),
  unknownCode: kind(
    ['代码不在标准取值范围内', 'A code is not in the standard'],
    ['请对照标准的取值表转换后再发送。', "Map your own codes to the standard's."],
  ),
  unreadableValue: kind(
    ['取值无法识别或超出范围', 'A value is unreadable or out of range'],
    [
      '平台已按“未知”处理；请检查类型和单位。',
      'It counts as unknown. Check its type and its unit.',
    ],
  ),
  textAltered: kind(
    ['文本过长或含有非法字符', 'Text is too long or has illegal characters'],
    [
      `平台已去除非法字符并保留前 ${limits.textLength} 个字符；请检查原文。`,
      `We dropped illegal characters and kept the first ${limits.textLength}. Check the text.`,
    ],
  ),
  wrapping: kind(
    ['数据的嵌套结构不规范', 'The payload is wrapped differently'],
    ['请按标准的层级发送对象或数组。', 'Nest objects and arrays as the standard does.'],
  ),
  entrySkipped: kind(
    ['列表中有无法读取的条目', 'An entry of a list cannot be read'],
    [
      '平台已跳过该条目；请补全其编号等必填字段。',
      'It was skipped. Give it its id and required fields.',
    ],
  ),
  detailsDisagree: kind(
    ['分时明细与合计不一致', 'The periods disagree with the totals'],
    [
      '平台以合计为准；请使各时段之和等于合计。',
      'The totals count. Make the periods add up to them.',
    ],
  ),
  tokenLifetime: kind(
    ['令牌有效期不规范', "The token's lifetime is irregular"],
    ['TokenAvailableTime 应为秒数，最长 7 天。', 'TokenAvailableTime is in seconds, up to 7 days.'],
  ),
};

export type FindingKind = keyof typeof findingKinds;

export interface Finding {
  kind: FindingKind;
  /** For `otherDialect`, the name of that dialect. */
  field: string;
  /** Short, masked, and safe to store. */
  example: string;
}

/**
 * Collects one message's departures from its dialect, keeping the first example of each kind in
 * each field. The message is read in that dialect.
 */
export class Findings {
  readonly list: Finding[] = [];
  /** The envelope is the same in every dialect, so this may be set once the sender is known. */
  dialect: Dialect;

  constructor(dialect = dialects.standard) {
    this.dialect = dialect;
  }

  /** Notes something that only the named dialects send, unless one of them is the message's own. */
  noteMark(names: DialectName[] | undefined, mark: string): void {
    if (!names?.[0] || names.some((name) => dialects[name] === this.dialect)) return;
    this.note('otherDialect', names[0], mark);
  }

  note(found: FindingKind, field: string, example: string): void {
    const { list } = this;
    const habit = this.dialect.habits[found];
    if (list.length >= limits.findings || habit === true || habit?.includes(field)) return;
    if (list.some((other) => other.kind === found && other.field === field)) return;
    list.push({ kind: found, field, example: excerpt(example, 160) });
  }
}
