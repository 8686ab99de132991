import { defineConfig } from '@lingui/conf';
import { formatter } from '@lingui/format-po';

// Catalogs are not listed here: each source file belongs to its nearest `locales` folder.
export default defineConfig({
  sourceLocale: 'en',
  locales: ['en', 'zh'],
  catalogs: [],
  format: formatter({
    origins: false,
    printPlaceholdersInComments: false,
    foldLength: 0,
    customHeaderAttributes: { 'POT-Creation-Date': '' },
  }),
});
