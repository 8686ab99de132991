import type { Language } from '@evcs/domain/text';

/** Each name is written in its own language, so that anyone can find theirs. */
export const languageNames: Record<Language, string> = { zh: '简体中文', en: 'English' };
