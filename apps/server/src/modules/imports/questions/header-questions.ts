import type { Language, Text } from '@evcs/domain/text';
import { BadCell } from '../cells/cell.ts';
import { type Measure, unclearMark } from '../cells/number.ts';
import { dateTime, duration, needsTimeUnit, unclearOrder } from '../cells/time.ts';
import { asides } from '../columns/common-fields.ts';
import type { FoundHeader } from '../columns/find-header.ts';
import { hasUnit } from '../columns/header.ts';
import { type Column, type Layout, mostly } from '../columns/layout.ts';
import { namesOfColumns, type Question, question } from './question.ts';

/** One name in each language for each size of unit. */
export function unitChoices({ units }: Measure): Question['choices'] {
  return [...Map.groupBy(Object.keys(units), (unit) => units[unit]).values()].map((names) => {
    const latin = names.find((name) => /^[a-z]/.test(name));
    const chinese = names.find((name) => name !== latin && !/^[a-z¥]/.test(name));
    const value = latin ?? chinese ?? '';
    const en = value.replace(/^m?wh$|^k?w$|^kwh$/, (unit) =>
      unit.replace('w', 'W').replace('m', 'M'),
    );
    return { value, label: { zh: chinese ?? en, en } };
  });
}

export function askUnit(layout: Layout, field: string, why: Text): Question[] {
  const [column, measure] = [layout.columnOf(field), layout.kind.fields[field]?.measure];
  if (!column || !measure) return [];
  const text = {
    zh: `“${column.text}”列的单位是什么？${why.zh}。`,
    en: `What is the unit of column "${column.text}"? ${why.en}.`,
  };
  return [question('unit', field, text, [column], { choices: unitChoices(measure) })];
}

/** The questions without whose answers no row can be read. */
export function askAboutHeader({ layout, missing }: FoundHeader): Question[] {
  const labelOf = (name: string) => layout.kind.fields[name]?.label ?? { zh: name, en: name };
  const free = layout.columns.filter(
    ({ field, text, values }) => !field && (text || values.size > 0),
  );
  const isRequired = (name: string) => layout.kind.required.some(([first]) => first === name);

  /** The columns whose cells can be read as the field, or all if none can. */
  const fitting = (name: string) => {
    const [field, format] = [layout.kind.fields[name], layout.formatOf(name)];
    const isReadable = (cell: string) => {
      const value = field?.parse(cell, format);
      const isTime = field?.parse === dateTime && (value === unclearOrder || /\d:\d/.test(cell));
      return isTime || value === unclearMark || !(value instanceof BadCell);
    };
    const alike = free.filter(
      (column) => layout.asideOf(column) !== asides.serial && mostly(column, isReadable),
    );
    return alike.length > 0 ? alike : free;
  };

  // "None" leads on to the next field that would do, as from the end to the duration.
  const absent = missing.map((group) => {
    const [name = group[0] ?? '', next] = group.filter((each) => !layout.isAnswered(each));
    const { zh, en } = labelOf(name);
    const text = { zh: `哪一列是${zh}？`, en: `Which column holds the ${en.toLowerCase()}?` };
    return question('map', name, text, fitting(name), { mayBeNone: next !== undefined });
  });
  const undecided = [...layout.undecided].map(([name, columns]) => {
    const [label, names, wanted] = [
      labelOf(name),
      namesOfColumns(columns),
      layout.options.map?.[name],
    ];
    const text =
      columns.length > 0
        ? {
            zh: `${names.zh}都可能是${label.zh}，应该用哪一列？`,
            en: `Columns ${names.en} each fit the ${label.en.toLowerCase()}. Which is it?`,
          }
        : {
            zh: `没有名为“${wanted}”的列。哪一列是${label.zh}？`,
            en: `No column is headed "${wanted}". Which holds the ${label.en.toLowerCase()}?`,
          };
    return question('map', name, text, columns.length > 0 ? columns : free, {
      mayBeNone: !isRequired(name),
    });
  });
  const units = layout.read().flatMap(([name, column]) => {
    const why = whyUnitIsOpen(layout, name, column);
    return why ? askUnit(layout, name, why) : [];
  });
  return [...absent, ...undecided, ...units];
}

function whyUnitIsOpen(
  { kind, notes }: Layout,
  name: string,
  { unit, cells }: Column,
): Text | undefined {
  const { measure, parse } = kind.fields[name] ?? {};
  if (!measure || hasUnit(measure, unit)) return undefined;
  if (parse === duration) {
    return cells.some(needsTimeUnit)
      ? { zh: '表头和单元格都没有写明', en: 'Neither its header nor its cells say' }
      : undefined;
  }
  if (unit) return { zh: `无法识别“${unit}”`, en: `"${unit}" is not a known unit` };

  // A title such as 单位：万元 does not say which columns it means, so the sender must.
  const words = notes.flatMap((note) => {
    const text = note.normalize('NFKC').toLowerCase();
    const stated = [
      ...text.matchAll(/(?:单位|units?) ?(?::|为|均为|是)(.*)|\((.*?)\)|以(.{1,4})(?:为单位|计)/gs),
    ];
    return stated.flatMap(([, ...parts]) => parts.join(' ').match(/\p{L}+/gu) ?? []);
  });
  const named = words.find(
    (word) => hasUnit(measure, word) && measure.units[word] !== measure.defaultPlaces,
  );
  return named
    ? { zh: `标题或注释中写有单位“${named}”`, en: `A title or note names the unit "${named}"` }
    : undefined;
}

export function nameOfUnit(
  measure: Measure,
  unit: string | undefined,
  language: Language,
): string | null {
  const size = hasUnit(measure, unit)
    ? measure.units[unit ?? '']
    : unit
      ? undefined
      : measure.defaultPlaces;
  return (
    unitChoices(measure).find(({ value }) => measure.units[value] === size)?.label[language] ?? null
  );
}
