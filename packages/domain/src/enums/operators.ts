import { enumeration } from './enumeration.ts';

export const operatorAuditStatus = enumeration({
  pending: [0, '待审核', 'Awaiting review', 'warning'],
  approved: [1, '已通过', 'Approved', 'success'],
  rejected: [2, '已驳回', 'Rejected', 'danger'],
});

export const operatorAccessStatus = enumeration({
  off: [0, '未接入', 'Off'],
  on: [1, '已接入', 'On', 'success'],
  testing: [2, '联调中', 'Testing', 'info'],
});

export const operatorFreeze = enumeration({
  normal: [1, '正常', 'Normal', 'success'],
  frozen: [2, '已冻结', 'Frozen', 'danger'],
});

export const operatorType = enumeration({
  stateOwned: [1, '国有企业', 'State-owned'],
  private: [2, '民营企业', 'Private'],
  carMaker: [3, '车企', 'Car maker'],
  aggregator: [4, '聚合平台', 'Aggregator'],
  other: [255, '其他', 'Other'],
});

export const linkMode = enumeration({
  feed: [1, '接口对接', 'Feed', 'info'],
  file: [2, '文件导入', 'File'],
});
