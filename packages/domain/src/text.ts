export const languages = ['zh', 'en'] as const;
export type Language = (typeof languages)[number];
export const defaultLanguage: Language = 'zh';

/** Words in both languages, for code that the server runs too and so cannot use Lingui's macros. */
export type Text = Readonly<Record<Language, string>>;
