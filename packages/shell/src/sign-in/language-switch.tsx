import { useLanguage } from '@evcs/ui/language';
import { IconLanguage } from '@tabler/icons-react';
import { languageNames } from '../settings/language-names.ts';
import { chooseLanguage } from '../settings/settings-store.ts';
import classes from './sign-in-page.module.css';

/** This is a plain button, because the header's language menu would add 30 kB to the sign-in page. */
export function LanguageSwitch() {
  const other = useLanguage() === 'zh' ? 'en' : 'zh';
  return (
    <button
      type="button"
      lang={other}
      className={classes.language}
      onClick={() => chooseLanguage(other)}
    >
      <IconLanguage size={18} stroke={1.7} aria-hidden />
      {languageNames[other]}
    </button>
  );
}
