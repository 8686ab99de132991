import { cleanCell, fold } from '../cells/cell.ts';
import { energy, type Measure, money, power } from '../cells/number.ts';
import { timeSpan } from '../cells/time.ts';
import { withoutDatum } from '../cells/words.ts';

/** Stands between the rows of a header that has several: `费用(分) > 电费`. */
export const levelMark = ' > ';

/** A header without its case, width and spacing: `充电电量（度）` is named 充电电量 and notes 度. */
interface Level {
  text: string;
  name: string;
  note: string | undefined;
}

/** The name and the note are those of its lowest row. */
export interface Header extends Level {
  /** The rows above that one, the nearest first. */
  groups: Level[];
}

const units = [energy, money, power].flatMap((measure) => Object.keys(measure.units));
const bracketedNote = /^(.+?) ?(?:[([【](.*)[)\]】]|\/(.+))$/;
// A Latin unit must stand apart or end in "wh", so that no word loses its last letters.
const bareUnit = new RegExp(`^(.+?)(?:[ _](${units.join('|')}|utc)|([km]?wh))$`);

export const hasUnit = ({ units: known }: Measure, unit = '') => Object.hasOwn(known, unit);

const unbracketed = (text: string) => fold(text).replaceAll(/[()[\]]|^\(?单位/g, '');

export const isUnit = (text: string) =>
  units.includes(unbracketed(text)) || hasUnit(timeSpan, unbracketed(text));

function parseLevel(text: string): Level {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s*:]+$/, '');
  const isBare = units.includes(unbracketed(plain));
  const [, name = plain, first, second] =
    bracketedNote.exec(plain) ?? (isBare ? null : bareUnit.exec(plain)) ?? [];
  const note = fold(first ?? second ?? '').replace(/^单位/, '');
  // Of 元,含税 only the unit matters.
  const parts = note.split(/[,;、]|\)\(/);
  const unit = parts.find((part) => units.includes(part));
  return {
    text,
    name: fold(name),
    note: unit ?? (note || (isBare ? unbracketed(plain) : undefined)),
  };
}

export function parseHeader(raw: string): Header {
  const text = cleanCell(raw);
  const [lowest = parseLevel(''), ...groups] = text.split(levelMark).map(parseLevel).toReversed();
  return { ...lowest, text, groups };
}

/** The header's own note, or else that of the nearest row above it which has one. */
export const noteOf = ({ note, groups }: Header): string | undefined =>
  note ?? groups.find((group) => group.note)?.note;

const isTotalWord = (name: string) =>
  /^(合计|总计|小计|共计|总|总数|总量|总额|total|sum)$/.test(name);

/** A header may say one thing twice, as 站名 Name does. */
const languagesOf = (name: string) =>
  /^(\p{Script=Han}{2,})\/?([a-z]{3,})$/u.exec(name)?.slice(1) ?? [];

/** The names that a header may go by, the likeliest first. */
export function namesOf(header: Header, qualifiers: RegExp): string[] {
  const { name, groups } = header;
  const [group = '', upper = ''] = groups.map((level) => level.name);
  const joined = group
    ? [upper + group + name, group + name, name + group, group + upper + name]
    : [];
  if (groups.some((level) => qualifiers.test(level.name))) return joined;
  const own =
    group && isTotalWord(name)
      ? [group, upper + group, name]
      : [name, withoutDatum(name), ...(qualifiers.test(name) ? [] : languagesOf(name))];
  // In `Total kWh` and 合计(元), only the unit says what is added up.
  const note = noteOf(header);
  const things = hasUnit(energy, note) ? ['电量', 'energy'] : hasUnit(money, note) ? ['金额'] : [];
  const byUnit = isTotalWord(name) ? things.map((thing) => name + thing) : [];
  return [...joined, ...own, ...byUnit].filter(Boolean);
}
