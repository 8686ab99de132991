import type { Text } from '../text.ts';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';

interface Option {
  value: number;
  label: Text;
  tone: Tone;
}

/** Numeric codes with their labels. A value outside the list is kept, and shown as unknown. */
export interface Enumeration<Name extends string = string> {
  code: Readonly<Record<Name, number>>;
  options: readonly Option[];
  /** The same options by name, for a field that stores the name and not the number. */
  byName: Readonly<Record<string, Option>>;
  label: (value: number) => Text;
  tone: (value: number) => Tone;
  /** The member that a code, or a label in either language, stands for. */
  parse: (text: string) => number | undefined;
}

type Member = readonly [value: number, zh: string, en: string, tone?: Tone];

const optionOf = ([value, zh, en, tone = 'neutral']: Member): Option => ({
  value,
  label: { zh, en },
  tone,
});

const fold = (text: string) => text.normalize('NFKC').trim().toLowerCase();

/* @__NO_SIDE_EFFECTS__ */
export function enumeration<Name extends string>(members: Record<Name, Member>): Enumeration<Name> {
  const entries = Object.entries<Member>(members);
  const options = entries.map(([, member]) => optionOf(member));
  const byValue = new Map(options.map((option) => [option.value, option]));
  const byText = new Map(
    options.flatMap(({ value, label }) =>
      [String(value), label.zh, label.en].map((text) => [fold(text), value] as const),
    ),
  );
  const code = Object.fromEntries(entries.map(([name, [value]]) => [name, value]));

  return {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- fromEntries forgets the keys
    code: code as Record<Name, number>,
    options,
    byName: Object.fromEntries(entries.map(([name, member]) => [name, optionOf(member)])),
    label: (value) =>
      byValue.get(value)?.label ?? { zh: `未知（${value}）`, en: `unknown (${value})` },
    tone: (value) => byValue.get(value)?.tone ?? 'neutral',
    parse: (text) => byText.get(fold(text)),
  };
}
