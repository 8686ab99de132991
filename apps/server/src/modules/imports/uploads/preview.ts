import type { ImportOptions, ImportPreview } from '@evcs/contract/imports';
import type { Language, Text } from '@evcs/domain/text';
import type { Db } from '../../../platform/db/db.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { cleanCell } from '../cells/cell.ts';
import type { Measure } from '../cells/number.ts';
import { checkOptions } from '../check-options.ts';
import type { FileKind } from '../columns/field.ts';
import { requireOwnFile, type Sender } from '../history/commands.ts';
import { fileKinds } from '../kinds.ts';
import { onScreen } from '../screen-wording.ts';
import { cellsAsShown } from './cells-as-shown.ts';
import { bestSheet, readOpening } from './opening.ts';

const sampleRows = 3;
const sampleLength = 60;

export async function previewColumns(
  db: Db,
  sender: Sender<{ options: ImportOptions }>,
): Promise<ImportPreview> {
  const { options } = sender.input;
  const { language } = sender.viewer;
  const record = await requireOwnFile(db, sender);
  const kind = fileKinds[record.kind];
  const { header, rows } = bestSheet(record, await readOpening(db, record, options), options);
  const headers = header.headers.map(cleanCell);
  const samples = rows.slice(0, sampleRows).map((row) => cellsAsShown(kind, header, row));
  const found = [...header.columns, ...header.unitless];

  return {
    line: header.row.line,
    isText: header.row.sheet.delimiter !== null,
    fields: Object.entries(kind.fields).map(([name, { label, measure }]) => ({
      name,
      label: label[language],
      units: measure ? [...unitsOffered(measure, language).values()] : [],
    })),
    columns: headers.map((text, index) => {
      const column = found.find((candidate) => candidate.index === index);
      const measure = column && kind.fields[column.field]?.measure;
      const isUnique = text !== '' && headers.indexOf(text) === headers.lastIndexOf(text);
      return {
        header: text,
        key: isUnique ? text : `#${index + 1}`,
        samples: samples.map((cells) => cleanCell(cells[index] ?? '').slice(0, sampleLength)),
        field: column?.field ?? null,
        unit: measure ? offeredUnit(measure, column.unit, language) : null,
      };
    }),
    problems: [...faultsIn(kind, options), ...header.missing, ...header.doubts].map((problem) =>
      onScreen(problem, language),
    ),
  };
}

const preferred = { zh: ['分', '元'], en: ['fen', 'yuan'] };

/** One name for each size of unit, by its decimal places. */
function unitsOffered({ units }: Measure, language: Language): Map<number, string> {
  const offered = new Map<number, string>();
  for (const [unit, places] of Object.entries(units)) {
    if (!offered.has(places) || preferred[language].includes(unit)) offered.set(places, unit);
  }
  return offered;
}

function offeredUnit(measure: Measure, unit: string | undefined, language: Language) {
  const places = unit === undefined ? measure.defaultPlaces : measure.units[unit];
  return places === undefined ? null : (unitsOffered(measure, language).get(places) ?? null);
}

function faultsIn(kind: FileKind, options: ImportOptions): Text[] {
  try {
    checkOptions(kind, options);
    return [];
  } catch (error) {
    if (error instanceof Refusal) return [error.text];
    throw error;
  }
}
