import { defaultLanguage, type Language, languages } from '@evcs/domain/text';
import { activateLanguage } from '@evcs/ui/language';
import { readLocalStorageValue } from '@mantine/hooks';
import { create } from 'zustand';
import { storageKeys } from '../constants.ts';
import { readTheme, type Theme } from './theme.ts';

interface Settings {
  language: Language;
  /** The side bar shows icons only. */
  collapse: boolean;
  theme: Theme;
}

const stored = (name: keyof Settings) => readLocalStorageValue<unknown>({ key: storageKeys[name] });

function readSettings(): Settings {
  const language = stored('language');
  return {
    language: languages.find((known) => known === language) ?? defaultLanguage,
    collapse: stored('collapse') === true,
    theme: readTheme(stored('theme')),
  };
}

/** This browser's preferences. They outlast a sign-in. */
export const useSettings = create<Settings>(readSettings);

function saveSetting<Name extends keyof Settings>(name: Name, value: Settings[Name]) {
  useSettings.setState({ [name]: value });
  try {
    localStorage.setItem(storageKeys[name], JSON.stringify(value));
  } catch {
    // Storage is full or switched off: the choice holds until the page is closed.
  }
}

export function chooseLanguage(language: Language) {
  activateLanguage(language);
  saveSetting('language', language);
}

export const setCollapse = (collapse: boolean) => saveSetting('collapse', collapse);

/** Shows a change at once. It lasts until the page is closed, unless the theme is saved. */
export const previewTheme = (change: Partial<Theme>) =>
  useSettings.setState(({ theme }) => ({ theme: { ...theme, ...change } }));

export const saveTheme = (theme: Theme) => saveSetting('theme', theme);
