export const languages = ['zh', 'en'] as const;
export type Language = (typeof languages)[number];
export const defaultLanguage: Language = 'zh';

/** Words in both languages, for code that the server runs too and so cannot use Lingui's macros. */
export type Text = Readonly<Record<Language, string>>;

/** The names of a subject's fields, for its screens, its exports and the audit trail. */
export type Labels = Readonly<Record<string, Text>>;

/** The names of a field's codes, where the codes are words. Numeric codes use `enumeration`. */
export type CodeLabels = Readonly<Record<string, Text | { label: Text }>>;

export const optionsOf = (codes: CodeLabels) =>
  Object.entries(codes).map(([value, code]) => ({
    value,
    label: 'label' in code ? code.label : code,
  }));
