import type { Audience } from '@evcs/domain/audiences';
import { useLanguage } from './language.ts';

/** The address of one of the guides that the build puts beside each console, in the reader's language. */
export const useHelpPage = (page: `guides/${Audience}` | 'importing'): string =>
  `help/${page}${useLanguage() === 'zh' ? '.zh-CN' : ''}.html`;
