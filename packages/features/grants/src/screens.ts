import { at, type Placement, screen } from '@evcs/domain/screens';

declare module '@evcs/domain/screens' {
  interface Features {
    grants: typeof import('./screens.ts');
  }
}

const permission = 'grant:read';

export const programmeList = screen({
  key: 'programmeList',
  title: { zh: '奖补项目', en: 'Grant programmes' },
  icon: 'coin',
  permission,
  load: async () => (await import('./programme/programme-list.tsx')).ProgrammeList,
});

export const programme = screen({
  key: 'programme',
  title: { zh: '奖补项目详情', en: 'Grant programme' },
  permission,
  parent: programmeList,
  showsRecord: true,
  load: async () => (await import('./programme/programme-page.tsx')).ProgrammePage,
});

export const programmePrint = screen({
  key: 'programmePrint',
  title: { zh: '打印奖补名单', en: 'Print the awards' },
  permission,
  parent: programmeList,
  showsRecord: true,
  load: async () => (await import('./programme/public-list.tsx')).PublicList,
});

export const award = screen({
  key: 'award',
  title: { zh: '充电站奖补明细', en: 'Award' },
  permission,
  parent: programmeList,
  showsRecord: true,
  load: async () => (await import('./award/award-page.tsx')).AwardPage,
});

export const claimList = screen({
  key: 'claimList',
  title: { zh: '奖补申报', en: 'Claims' },
  icon: 'file-text',
  permission,
  load: async () => (await import('./claim/claim-list.tsx')).ClaimList,
});

export const claim = screen({
  key: 'claim',
  title: { zh: '申报详情', en: 'Claim' },
  permission,
  parent: claimList,
  showsRecord: true,
  load: async () => (await import('./claim/claim-page.tsx')).ClaimPage,
});

export const recoveryList = screen({
  key: 'recoveryList',
  title: { zh: '奖补追回', en: 'Recoveries' },
  icon: 'history',
  permission,
  load: async () => (await import('./recovery-list.tsx')).RecoveryList,
});

/** Its screens, for a console's menu. */
export const grantScreens = ({ isOperator = false } = {}): Placement[] => [
  at('programmes', programmeList),
  at('programme', programme),
  at('programme/award', award),
  at('claims', claimList),
  at('claim', claim),
  at('recoveries', recoveryList),
  ...(isOperator ? [] : [at('programme/print', programmePrint)]),
];

/** The panel for the `Grants` slot of an operator's home page. */
export const ownClaims = async () => (await import('./home/own-claims.tsx')).OwnClaims;
