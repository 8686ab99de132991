import { romanize, splitName } from './names.ts';
import type { Region } from './provinces.ts';

/** Drops what varies between writers: width, case, accents, spaces and punctuation. */
export const fold = (text: string) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');

interface Spellings {
  /** 杭州市: these name the region whatever follows. */
  full: string[];
  /** 杭州: these also begin the names of roads and bays that lie elsewhere. */
  short: string[];
}

const spellings = new WeakMap<Region, Spellings>();

function spell({ name }: Region): Spellings {
  const { short, kind } = splitName(name.zh);
  const english = fold(romanize(short));
  const englishKinds = ['province', 'city', 'district', 'county', 'prefecture'];
  // A county that became a district or a city lives on in addresses under its old name.
  const chineseKinds = /[市区县]$/.test(kind) ? ['县', ...(kind === '区' ? ['市'] : [])] : [];
  return {
    full: [name.zh, ...englishKinds.map((word) => english + word)],
    short: [short, english, ...chineseKinds.map((word) => short + word)],
  };
}

function spellingsOf(region: Region): Spellings {
  const known = spellings.get(region) ?? spell(region);
  spellings.set(region, known);
  return known;
}

const startsWithAny = (text: string, regions: readonly Region[]) =>
  regions.some((region) => {
    const { full, short } = spellingsOf(region);
    return [...full, ...short].some((name) => text.startsWith(name));
  });

/**
 * What follows a region's name at the start of folded text, or undefined if the text does not start
 * with it. A short name counts only at the end of the text, or before one of the region's parts.
 */
export function readName(text: string, region: Region, parts: readonly Region[] = []) {
  const { full, short } = spellingsOf(region);
  const rests = (names: string[]) =>
    names.filter((name) => text.startsWith(name)).map((name) => text.slice(name.length));
  return rests(full)[0] ?? rests(short).find((rest) => rest === '' || startsWithAny(rest, parts));
}
