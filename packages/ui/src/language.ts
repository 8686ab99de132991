import { defaultLanguage, type Language, languages, type Text } from '@evcs/domain/text';
import { i18n } from '@lingui/core';
import { useLingui } from '@lingui/react';

const languageOf = (locale: string): Language =>
  languages.find((language) => language === locale) ?? defaultLanguage;

export function activateLanguage(language: Language) {
  // Catalogs arrive with the code that uses them, so there may be none yet.
  i18n.load(language, {});
  i18n.activate(language);
  document.documentElement.lang = language === 'zh' ? 'zh-CN' : language;
}

export const currentLanguage = (): Language => languageOf(i18n.locale);

/** A field's name: from a table of labels, or from Lingui when only one screen uses it. */
export type Label = Text | string;

/** Does not subscribe to the language. A component that calls it needs `useLingui` or `useText`. */
export const textOf = (label: Label): string =>
  typeof label === 'string' ? label : label[currentLanguage()];

export const useLanguage = (): Language => languageOf(useLingui().i18n.locale);

/** Reads the two-language tables of `@evcs/domain` in the current language. */
export function useText(): (text: Text) => string {
  const language = useLanguage();
  return (text) => text[language];
}
