import { configureClient } from '@evcs/api-client';
import { activateLanguage, currentLanguage } from '@evcs/ui/language';
import { StoryFrame } from '@evcs/ui/testing';
import { themeNames, UiProvider } from '@evcs/ui/theme';
import type { Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';

// On a busy machine, a page takes longer than the default second.
configure({ asyncUtilTimeout: 15_000 });
configureClient({ language: currentLanguage });

export default {
  globalTypes: {
    language: {
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: [
          { value: 'zh', title: '中文' },
          { value: 'en', title: 'English' },
        ],
      },
    },
    themeName: { toolbar: { icon: 'paintbrush', dynamicTitle: true, items: [...themeNames] } },
    colorScheme: { toolbar: { icon: 'mirror', dynamicTitle: true, items: ['light', 'dark'] } },
  },
  initialGlobals: { language: 'zh', themeName: 'default', colorScheme: 'light' },
  parameters: { layout: 'fullscreen', a11y: { test: 'error' } },
  loaders: [({ globals }) => activateLanguage(globals.language)],
  decorators: [
    // `parameters.frame` sets the tab's query, the account's permissions and the padding.
    (Story, { globals, parameters }) => (
      <UiProvider themeName={globals.themeName} colorScheme={globals.colorScheme}>
        <StoryFrame {...parameters.frame}>
          <Story />
        </StoryFrame>
      </UiProvider>
    ),
  ],
} satisfies Preview;
