import { quotaType, subsidyBasis, subsidyResult } from '@evcs/domain/enums';

const { orderAmount, energy, stationStar, userLevel } = subsidyBasis.code;
const { fixed, ratio } = subsidyResult.code;

/** There is one rule for each basis. */
export const subsidyRules = [
  {
    name: '【示例】满 30 元补 3 元',
    basis: orderAmount,
    min: '30',
    result: fixed,
    value: '3',
    budget: 500_000,
    capType: quotaType.code.perDay,
    cap: 600,
  },
  {
    name: '【示例】大电量补贴',
    basis: energy,
    min: '40',
    result: ratio,
    value: '8',
    budget: 200_000,
    capType: quotaType.code.perMonth,
    cap: 5000,
  },
  {
    name: '【示例】星级站点补贴',
    basis: stationStar,
    min: '4',
    result: fixed,
    value: '2',
    budget: 100_000,
  },
  {
    name: '【示例】高等级会员回馈',
    basis: userLevel,
    min: '4',
    result: ratio,
    value: '12.5',
    budget: 5000,
  },
];
