import { enumeration } from './enumeration.ts';

export const orderStatus = enumeration({
  cancelled: [-1, '已取消', 'Cancelled'],
  created: [0, '待启动', 'Created'],
  starting: [1, '启动中', 'Starting', 'info'],
  charging: [2, '充电中', 'Charging', 'info'],
  stopping: [3, '停止中', 'Stopping', 'info'],
  awaitingBill: [4, '待出账', 'Awaiting bill', 'warning'],
  inError: [5, '异常', 'In error', 'danger'],
  unpaid: [6, '待支付', 'Unpaid', 'warning'],
  settled: [7, '已结算', 'Settled', 'success'],
  refunded: [8, '已退款', 'Refunded'],
});

/** A charge's state as its operator reports it. */
export const chargeProgress = enumeration({
  starting: [1, '启动中', 'Starting', 'info'],
  charging: [2, '充电中', 'Charging', 'info'],
  stopping: [3, '停止中', 'Stopping', 'info'],
  ended: [4, '已结束', 'Ended', 'success'],
  unknown: [5, '未知', 'Unknown'],
});

export const stopReason = enumeration({
  user: [0, '用户手动停止', 'Stopped by the user'],
  platform: [1, '平台停止', 'Stopped by the platform'],
  bms: [2, 'BMS 停止', 'Stopped by the BMS'],
  chargerFault: [3, '充电机设备故障', 'Charger fault', 'danger'],
  unplugged: [4, '连接器断开', 'Connector unplugged', 'warning'],
});

export const orderLogEvent = enumeration({
  startRequested: [1, '请求启动', 'Start requested', 'info'],
  startAccepted: [2, '启动已受理', 'Start accepted', 'info'],
  startConfirmed: [3, '启动成功', 'Start confirmed', 'success'],
  startFailed: [4, '启动失败', 'Start failed', 'danger'],
  stopRequested: [5, '请求停止', 'Stop requested', 'info'],
  stopConfirmed: [6, '停止成功', 'Stop confirmed', 'success'],
  stopFailed: [7, '停止失败', 'Stop failed', 'danger'],
  billReceived: [8, '收到账单', 'Bill received', 'info'],
  billHeld: [9, '账单挂起', 'Bill held', 'danger'],
  billCorrected: [10, '账单已更正', 'Bill corrected', 'warning'],
  settled: [11, '已结算', 'Settled', 'success'],
  subsidyApplied: [12, '已申请补贴', 'Subsidy applied for', 'info'],
  refunded: [13, '已退款', 'Refunded', 'warning'],
  closedByStaff: [14, '人工关闭', 'Closed by staff'],
});

/** How the driver paid the operator. It is not the numbering of our members' pay methods. */
export const payChannel = enumeration({
  alipay: [1, '支付宝', 'Alipay'],
  wechat: [2, '微信', 'WeChat'],
  transitCard: [3, '交通卡', 'Transit card'],
  prepaidCard: [4, '预充卡', 'Prepaid card'],
  unionPay: [5, '银联', 'UnionPay'],
  other: [6, '其他', 'Other'],
});
