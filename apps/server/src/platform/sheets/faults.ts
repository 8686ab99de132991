import type { Text } from '@evcs/domain/text';
import { Refusal } from '../refusal.ts';
import { megabyte } from './limits.ts';

const refuse = (zh: string, en: string) => new Refusal(400, { zh, en });
const size = (bytes: number) => `${Math.ceil(bytes / megabyte)} MB`;

/** The file is sound, but holds no table. A zip is read without such a member. */
export class NotATable extends Refusal {}

const notATable = (zh: string, en: string) => new NotATable(400, { zh, en });

/** Why a file cannot be read at all. */
export const faults = {
  unreadable: (path: string, cause: string) =>
    refuse(`无法打开 ${path}（${cause}）`, `Cannot open ${path} (${cause})`),
  notAFile: (path: string) => refuse(`${path} 不是普通文件`, `${path} is not a regular file`),
  empty: () => refuse('文件是空的', 'The file is empty'),
  tooLarge: (limit: number) =>
    refuse(
      `文件超过 ${size(limit)} 的上限，请拆分后导入`,
      `The file is over the limit of ${size(limit)}; split it`,
    ),
  tooManyRows: (limit: number) =>
    refuse(
      `文件超过 ${limit} 行的上限，请拆分后导入`,
      `The file is over the limit of ${limit} rows; split it`,
    ),
  unpacksTooLarge: (limit: number) =>
    refuse(
      `文件解压后超过 ${size(limit)} 的上限，请拆分或另存为 CSV`,
      `The file unpacks to more than the limit of ${size(limit)}; split it, or save it as CSV`,
    ),
  tooManyMerges: (limit: number) =>
    refuse(
      `工作簿的合并单元格超过 ${limit} 处的上限，请拆分后导入`,
      `The workbook is over the limit of ${limit} merged cells; split it`,
    ),
  xlsTooLarge: (limit: number) =>
    refuse(
      `.xls 文件或网页超过 ${size(limit)} 的上限，请拆分，或另存为 .xlsx 或 CSV`,
      `The .xls file or web page is over the limit of ${size(limit)}; split it, or save it as .xlsx or CSV`,
    ),
  tooManyCells: (limit: number) =>
    refuse(
      `文件超过 ${limit} 个单元格的上限，请拆分，或另存为 .xlsx 或 CSV`,
      `The file is over the limit of ${limit} cells; split it, or save it as .xlsx or CSV`,
    ),
  tooMuchText: (line: number, limit: number) =>
    refuse(
      `第 ${line} 行超过 ${limit} 个字符的上限`,
      `Row ${line} is over the limit of ${limit} characters`,
    ),
  tooMuchMemory: (limit: number) =>
    refuse(
      `读取文件时内存不足（上限 ${size(limit)}），请拆分，或另存为 .xlsx 或 CSV`,
      `Reading the file ran out of memory (the limit is ${size(limit)}); split it, or save it as .xlsx or CSV`,
    ),
  tooSlow: (seconds: number) =>
    refuse(
      `读取文件超过 ${seconds} 秒的上限，请拆分，或另存为 .xlsx 或 CSV`,
      `Reading the file took more than the limit of ${seconds} seconds; split it, or save it as .xlsx or CSV`,
    ),
  otherSpreadsheet: () =>
    refuse(
      '无法读取这种格式的表格，请用 Excel 或 WPS 打开并另存为 .xlsx 或 CSV',
      'This kind of spreadsheet cannot be read; open it in Excel and save it as .xlsx or CSV',
    ),
  document: () =>
    notATable(
      '这不是表格，而是文档、图片或其他文件',
      'This is a document, a picture or some other file, not a table',
    ),
  noTable: () =>
    notATable('这个网页或 XML 文件中没有表格', 'This web page or XML file holds no table'),
  cutOffPage: () =>
    refuse(
      '网页在表格结束之前中断，文件不完整，请重新导出',
      'The web page is cut off before its table ends; export it again',
    ),
  frameset: () =>
    refuse(
      '这是 Excel 另存的网页，数据在旁边的文件夹中而不在此文件里，请用 Excel 打开并另存为 .xlsx',
      'This web page keeps its sheets in a folder beside it; open it in Excel and save it as .xlsx',
    ),
  passwordProtected: () =>
    refuse(
      '文件受密码保护，请去掉密码后另存',
      'The file is password-protected; save a copy without the password',
    ),
  otherArchive: () =>
    refuse(
      '无法读取这种压缩格式，请先解压，或重新压缩为普通的 zip',
      'This kind of compression cannot be read; unpack the file, or pack it again as an ordinary zip',
    ),
  nestedArchive: () =>
    refuse(
      '压缩包里不能再有压缩包，请先解压',
      'An archive inside a zip is not read; unpack it first',
    ),
  damagedArchive: () =>
    refuse(
      '文件不完整或已损坏，请重新导出或压缩',
      'The file is cut off or damaged; export or pack it again',
    ),
  tooManyMembers: (limit: number) =>
    refuse(
      `压缩包超过 ${limit} 个文件的上限，请分批导入`,
      `The zip is over the limit of ${limit} files; split it`,
    ),
  noTableInZip: () =>
    refuse(
      '压缩包中没有含数据的 CSV、TSV、xlsx 或 xls 文件',
      'The zip holds no CSV, TSV, xlsx or xls file with rows in it',
    ),
  inMember: (name: string, cause: Text) =>
    refuse(`压缩包中的“${name}”：${cause.zh}`, `"${name}" in the zip: ${cause.en}`),
  damagedWorkbook: () =>
    refuse(
      '工作簿不完整或已损坏，请重新导出',
      'The workbook is cut off or damaged; export it again',
    ),
  oddWorkbook: () =>
    refuse(
      '工作簿的内部结构不常见，无法完整读取，请用 Excel 或 WPS 打开并另存为 .xlsx',
      'The workbook is laid out unusually and cannot be read whole; open it in Excel and save it as .xlsx',
    ),
  openQuote: (line: number) =>
    refuse(
      `第 ${line} 行的引号没有闭合，文件可能不完整`,
      `A quote on line ${line} is never closed; the file may be cut off`,
    ),
  rowTooLong: (line: number, limit: number) =>
    refuse(
      `第 ${line} 行超过 ${limit / 1024} kB 的上限，可能有引号没有闭合`,
      `Line ${line} is over the limit of ${limit / 1024} kB; a quote may be left open`,
    ),
  malformed: (line: number, cause: string) =>
    refuse(`第 ${line} 行不是有效的 CSV（${cause}）`, `Line ${line} is not valid CSV (${cause})`),
};
