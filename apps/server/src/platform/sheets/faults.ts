import { Refusal } from '../refusal.ts';
import { megabyte } from './limits.ts';

const refuse = (zh: string, en: string) => new Refusal(400, { zh, en });
const size = (bytes: number) => `${Math.ceil(bytes / megabyte)} MB`;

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
      `工作簿解压后超过 ${size(limit)} 的上限，请拆分或另存为 CSV`,
      `The workbook unpacks to more than the limit of ${size(limit)}; split it, or save it as CSV`,
    ),
  tooManyMerges: (limit: number) =>
    refuse(
      `工作簿的合并单元格超过 ${limit} 处的上限，请拆分后导入`,
      `The workbook is over the limit of ${limit} merged cells; split it`,
    ),
  oldWorkbook: () =>
    refuse(
      '这是旧版 .xls 工作簿，请另存为 .xlsx 或 CSV',
      'This is an old .xls workbook; save it as .xlsx or CSV',
    ),
  passwordProtected: () =>
    refuse(
      '文件受密码保护，请去掉密码后另存',
      'The file is password-protected; save a copy without the password',
    ),
  notAWorkbook: () =>
    refuse(
      '这是压缩包而不是 .xlsx 工作簿，请先解压，或另存为 .xlsx 或 CSV',
      'This is an archive, not an .xlsx workbook; unpack it, or save it as .xlsx or CSV',
    ),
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
  markup: () =>
    refuse(
      '这是网页或 XML 文件，请用 Excel 打开并另存为 .xlsx 或 CSV',
      'This is a web page or XML file; open it in Excel and save it as .xlsx or CSV',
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
