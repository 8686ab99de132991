import { languages } from '@evcs/domain/text';
import { useLanguage } from '@evcs/ui/language';
import { useLingui } from '@lingui/react/macro';
import { Menu } from '@mantine/core';
import { IconCheck, IconLanguage } from '@tabler/icons-react';
import { languageNames } from '../settings/language-names.ts';
import { chooseLanguage } from '../settings/settings-store.ts';
import { ToolButton } from './tool-button.tsx';

export function LanguageMenu() {
  const { t } = useLingui();
  const current = useLanguage();
  return (
    <Menu position="bottom-end" width={150}>
      <Menu.Target>
        <ToolButton label={t`Language`} icon={IconLanguage} />
      </Menu.Target>
      <Menu.Dropdown>
        {languages.map((language) => (
          <Menu.Item
            key={language}
            lang={language}
            aria-current={language === current}
            rightSection={
              language === current && <IconCheck size={16} color="var(--evcs-accent)" />
            }
            onClick={() => chooseLanguage(language)}
          >
            {languageNames[language]}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
