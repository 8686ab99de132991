import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { BadCell } from './cell.ts';

const garbled = new BadCell(
  '含有乱码，请用 --encoding utf-8 或 --encoding gbk 指明文件的编码，或重新导出',
  'has garbled characters; pass --encoding utf-8 or --encoding gbk, or export the file again',
);
const maybeGarbled = new BadCell(
  '可能是乱码：按 UTF-8 和 GBK 都能读通，请用 --encoding utf-8 或 --encoding gbk 指明',
  'may be garbled, as it reads both as UTF-8 and as GBK; pass --encoding utf-8 or --encoding gbk',
);

export const hasChinese = (text: string) => /\p{Script=Han}/u.test(text);

/** Detects UTF-8 that was read as GBK. For example, 西湖 then looks like 瑗挎箹. */
function couldBeUtf8(text: string): boolean {
  const bytes = iconv.encode(text, 'gbk');
  return isUtf8(bytes) && hasChinese(bytes.toString());
}

/** Detects GBK that was read as UTF-8. For example, 站 then looks like վ. The é of Café is left alone. */
const couldBeGbk = (text: string) =>
  !/[\u0800-\uffff]/.test(text) &&
  /[\u00a1-\u07ff]/.test(text.normalize().replaceAll(/(?<=[a-z])[À-ž]+|[À-ž]+(?=[a-z])/gi, ''));

/** When the file's encoding is not certain, text that would make sense in another encoding is not trusted. */
export function whyGarbled(text: string, isEncodingSure: boolean): BadCell | undefined {
  if (text.includes('\ufffd')) return garbled;
  if (isEncodingSure || !/[^ -~]/.test(text)) return undefined;
  return couldBeGbk(text) || couldBeUtf8(text) ? maybeGarbled : undefined;
}
