import { cleanCell } from '../cells/cell.ts';
import { energy, money, power } from '../cells/number.ts';

/** A header without its case, width and spacing: `充电电量（度）` is named 充电电量 and notes 度. */
export interface Header {
  text: string;
  name: string;
  note: string | undefined;
}

const units = [energy, money, power].flatMap((measure) => Object.keys(measure.units));
const bracketedNote = /^(.+?) ?(?:[([【](.*)[)\]】]|\/(.+))$/;
// A Latin unit must stand apart or end in "wh", so that no word loses its last letters.
const bareUnit = new RegExp(`^(.+?)(?:[ _](${units.join('|')})|([km]?wh))$`);

export const fold = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\s_\-.·*:]/g, '');

export const isUnit = (text: string) => units.includes(fold(text).replaceAll(/[()[\]]/g, ''));

export function parseHeader(raw: string): Header {
  const text = cleanCell(raw);
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s*:]+$/, '');
  const [, name = plain, first, second] =
    bracketedNote.exec(plain) ?? (isUnit(plain) ? null : bareUnit.exec(plain)) ?? [];
  const note = fold(first ?? second ?? '').replace(/^单位/, '');
  return { text, name: fold(name), note: note || (isUnit(name) ? fold(name) : undefined) };
}
