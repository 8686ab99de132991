import { at, type Placement, screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    assessments: typeof import('./screens.ts');
  }
}

const permission = 'assessment:read';

export const assessmentList = screen({
  key: 'assessmentList',
  title: { zh: '考核评价', en: 'Assessments' },
  icon: 'award',
  permission,
  load: async () => (await import('./assessment-list.tsx')).AssessmentList,
});

export const assessment = screen({
  key: 'assessment',
  title: { zh: '考核结果', en: 'Assessment' },
  permission,
  parent: assessmentList,
  showsRecord: true,
  load: async () => (await import('./assessment/assessment-page.tsx')).AssessmentPage,
});

export const assessmentPrint = screen({
  key: 'assessmentPrint',
  title: { zh: '打印考核名单', en: 'Print the grades' },
  permission,
  parent: assessmentList,
  showsRecord: true,
  load: async () => (await import('./assessment/public-list.tsx')).PublicList,
});

export const score = screen({
  key: 'score',
  title: { zh: '充电站得分', en: 'Score' },
  permission,
  parent: assessmentList,
  showsRecord: true,
  load: async () => (await import('./score/score-page.tsx')).ScorePage,
});

export const appealList = screen({
  key: 'appealList',
  title: { zh: '考核申诉', en: 'Appeals' },
  icon: 'messages',
  permission,
  load: async () => (await import('./appeal-list.tsx')).AppealList,
});

export const markList = screen({
  key: 'markList',
  title: { zh: '检查评分', en: 'Inspection marks' },
  icon: 'clipboard-check',
  permission,
  load: async () => (await import('./mark-list.tsx')).MarkList,
});

export const schemeList = screen({
  key: 'schemeList',
  title: { zh: '考核方案', en: 'Schemes' },
  icon: 'settings',
  permission,
  load: async () => (await import('./schemes/scheme-list.tsx')).SchemeList,
});

/** The panel for the `Grades` slot of a station's or an operator's page. */
export const relatedGrades = async () => (await import('./related-grades.tsx')).RelatedGrades;

/** Its screens, for a console's menu. */
export const assessmentScreens = ({ isOperator = false } = {}): Placement[] => [
  at('assessments', assessmentList),
  at('assessment', assessment),
  at('assessment/score', score),
  at('appeals', appealList),
  ...(isOperator
    ? []
    : [at('assessment/print', assessmentPrint), at('marks', markList), at('schemes', schemeList)]),
];

/** The panel for the `Grade` slot of an operator's home page. */
export const ownGrade = async () => (await import('./home/own-grade.tsx')).OwnGrade;
