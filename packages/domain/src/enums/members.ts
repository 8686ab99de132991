import { enumeration } from './enumeration.ts';

export const userLevel = enumeration({
  one: [1, '一级', 'Level 1'],
  two: [2, '二级', 'Level 2'],
  three: [3, '三级', 'Level 3'],
  four: [4, '四级', 'Level 4'],
  five: [5, '五级', 'Level 5'],
});

export const keyCustomer = enumeration({
  no: [0, '否', 'No'],
  yes: [1, '是', 'Yes', 'info'],
});

export const payMethod = enumeration({
  platform: [1, '平台', 'Platform'],
  wechat: [2, '微信', 'WeChat'],
  alipay: [3, '支付宝', 'Alipay'],
});

export const walletType = enumeration({
  platform: [1, '平台钱包', 'Platform wallet'],
  subsidy: [2, '补贴钱包', 'Subsidy wallet'],
});

export const rechargeStatus = enumeration({
  pending: [0, '待确认', 'Awaiting confirmation', 'warning'],
  credited: [1, '已入账', 'Credited', 'success'],
  rejected: [2, '已驳回', 'Rejected', 'danger'],
  reversed: [3, '已冲正', 'Reversed'],
});

export const subsidyBasis = enumeration({
  orderAmount: [1, '订单金额', 'Order amount'],
  energy: [2, '充电量', 'Energy'],
  stationStar: [3, '站点星级', 'Station star level'],
  userLevel: [4, '用户等级', 'User level'],
});

export const subsidyResult = enumeration({
  fixed: [1, '固定金额', 'Fixed value'],
  ratio: [2, '按比例', 'Ratio'],
});

export const subsidyStatus = enumeration({
  applying: [0, '申请中', 'Applying', 'warning'],
  approved: [1, '已通过', 'Approved', 'success'],
  rejected: [2, '已驳回', 'Rejected', 'danger'],
});

/** What a member's subsidy cap is counted over. */
export const quotaType = enumeration({
  perOrder: [1, '每单', 'Per order'],
  perDay: [2, '每日', 'Per day'],
  perMonth: [3, '每月', 'Per month'],
  total: [4, '累计', 'In total'],
});
