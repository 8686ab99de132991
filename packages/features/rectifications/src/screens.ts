import { at, type Placement, screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    rectifications: typeof import('./screens.ts');
  }
}

const permission = 'rectification:read';

export const rectificationList = screen({
  key: 'rectificationList',
  title: { zh: '整改督办', en: 'Rectification' },
  icon: 'clipboard-check',
  permission,
  load: async () => (await import('./notice-list.tsx')).NoticeList,
});

export const rectification = screen({
  key: 'rectification',
  title: { zh: '整改通知', en: 'Notice' },
  permission,
  parent: rectificationList,
  showsRecord: true,
  load: async () => (await import('./notice-detail.tsx')).NoticeDetail,
});

export const rectificationPrint = screen({
  key: 'rectificationPrint',
  title: { zh: '打印通知书', en: 'Print a notice' },
  permission,
  parent: rectificationList,
  showsRecord: true,
  load: async () => (await import('./notice-print.tsx')).NoticePrint,
});

export const rectificationDraft = screen({
  key: 'rectificationDraft',
  title: { zh: '起草整改通知', en: 'Draft a notice' },
  permission: 'rectification:issue',
  parent: rectificationList,
  load: async () => (await import('./draft-page.tsx')).DraftPage,
});

export const rectificationFigures = screen({
  key: 'rectificationFigures',
  title: { zh: '整改统计', en: 'Rectification figures' },
  icon: 'chart-bar',
  permission,
  load: async () => (await import('./figures-page.tsx')).FiguresPage,
});

/** The panel for the `Notices` slot of a station's or an operator's page. */
export const relatedNotices = async () => (await import('./notice-table.tsx')).RelatedNotices;

/** Its screens, for a console's supervision menu. */
export const rectificationScreens = ({ canDraft = true } = {}): Placement[] => [
  at('notices', rectificationList),
  at('notice', rectification),
  at('notice/print', rectificationPrint),
  ...(canDraft ? [at('notice/draft', rectificationDraft)] : []),
  at('notice/figures', rectificationFigures),
];

/** The panel for the `Notices` slot of an operator's home page. */
export const noticesDue = async () => (await import('./home/notices-due.tsx')).NoticesDue;
