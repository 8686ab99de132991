import { Refusal } from '../../platform/refusal.ts';
import { serialEpochs } from '../../platform/sheets/sheet-row.ts';
import { BadCell, cleanCell } from './cells/cell.ts';
import type { FileKind } from './columns/field.ts';
import type { ReadOptions } from './options.ts';

/** Refuses a mistake in the options once, instead of on every row. */
export function checkOptions({ fields }: FileKind, options: ReadOptions): void {
  const { map = {}, set = {}, unit = {} } = options;
  const names = Object.keys(fields);
  const stranger = Object.keys({ ...map, ...set, ...unit }).find((name) => !names.includes(name));
  if (stranger !== undefined) {
    throw new Refusal(400, {
      zh: `没有名为 ${stranger} 的字段，可用字段：${names.join('、')}`,
      en: `There is no field "${stranger}"; the fields are ${names.join(', ')}`,
    });
  }

  for (const [name, text] of Object.entries(set)) {
    if (map[name]) {
      throw new Refusal(400, {
        zh: `${name} 不能同时用于 --map 和 --set`,
        en: `${name} cannot be given by both --map and --set`,
      });
    }
    const { dateOrder, decimalMark = 'point' } = options;
    const format = { dateOrder, decimalMark, serialEpoch: serialEpochs[1900] };
    const value = fields[name]?.parse(cleanCell(text), format);
    if (value instanceof BadCell) {
      throw new Refusal(400, {
        zh: `--set ${name}：“${text}”${value.cause.zh}`,
        en: `--set ${name}: "${text}" ${value.cause.en}`,
      });
    }
  }
}
