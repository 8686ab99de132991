import { at, type Placement, screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    dataAudit: typeof import('./screens.ts');
  }
}

const permission = 'audit-finding:read';

export const auditFindingList = screen({
  key: 'auditFindingList',
  title: { zh: '数据稽核', en: 'Data audit' },
  icon: 'alert-triangle',
  permission,
  load: async () => (await import('./finding-list.tsx')).FindingList,
});

export const auditFinding = screen({
  key: 'auditFinding',
  title: { zh: '稽核疑点', en: 'Audit finding' },
  permission,
  parent: auditFindingList,
  showsRecord: true,
  load: async () => (await import('./finding-detail.tsx')).FindingDetail,
});

/** The panel for the `Findings` slot of a station's or an operator's page. */
export const relatedFindings = async () => (await import('./finding-list.tsx')).RelatedFindings;

/** Its screens, for a console's supervision menu. */
export const auditScreens = (): Placement[] => [
  at('findings', auditFindingList),
  at('finding', auditFinding),
];
