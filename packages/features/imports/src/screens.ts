import { screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    imports: typeof import('./screens.ts');
  }
}

export const fileImport = screen({
  key: 'import',
  title: { zh: '文件导入', en: 'File import' },
  icon: 'file-import',
  permission: 'import:run',
  load: async () => (await import('./import-page.tsx')).ImportPage,
});
