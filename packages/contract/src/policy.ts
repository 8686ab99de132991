import type { Labels, Text } from '@evcs/domain/text';
import type { Unit } from '@evcs/domain/units';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { day, nothing, rangeInOrder, version } from './base/fields.ts';

export interface PolicySetting {
  label: Text;
  unit: Unit;
  standard: number;
  min: number;
  max: number;
  /** It takes up to two decimals. */
  isDecimal: boolean;
}

const setting =
  (isDecimal: boolean) =>
  (
    zh: string,
    en: string,
    standard: number,
    unit: Unit,
    min: number,
    max: number,
  ): PolicySetting => ({
    label: { zh, en },
    unit,
    standard,
    min,
    max,
    isDecimal,
  });
const whole = setting(false);
const decimal = setting(true);
const due = (zh: string, en: string, days: number) =>
  whole(`整改期限：${zh}`, `Due: ${en}`, days, 'days', 1, 365);

/** Every bound and deadline of supervision. The standard values are examples, and no province's policy. */
export const policySettings = {
  rectification: {
    dueLongOffline: due('长期离线', 'long offline', 7),
    dueLongOfflineMotorway: due('高速站点长期离线', 'long offline on a motorway', 1),
    dueZeroEnergy: due('长期零电量', 'zero energy', 15),
    dueLowAvailability: due('可用率偏低', 'low availability', 15),
    dueSilentFeed: due('数据中断', 'silent feed', 3),
    dueDataAudit: due('数据稽核', 'data audit', 15),
    dueInspection: due('现场检查', 'inspection', 7),
    dueComplaint: due('投诉', 'complaint', 5),
    lowAvailabilityPercent: decimal(
      '可用率低于此值为偏低',
      'Availability is low under',
      90,
      '%',
      1,
      100,
    ),
    silentHours: whole('无状态数据多久为中断', 'A feed is silent after', 24, 'h', 4, 720),
    repairHours: whole('连续正常多久为修复', 'A repair must hold for', 72, 'h', 1, 720),
    relapseDays: whole('销号后多久内再发为复发', 'A relapse comes within', 30, 'days', 1, 365),
    withdrawnDays: whole(
      '撤销后多久内不再起草',
      'No new draft after a withdrawal for',
      30,
      'days',
      1,
      365,
    ),
    escalationDays: whole(
      '逾期多久上报省级',
      'The province is told when overdue by',
      7,
      'days',
      1,
      365,
    ),
    extensionDays: whole('最多可延期', 'The longest extension', 30, 'days', 1, 365),
  },
  dataAudit: {
    overlapMinutes: whole('订单重叠：超过', 'Overlap: by over', 5, 'minutes', 0, 1440),
    idleMinutes: whole(
      '空闲时有订单：时长不少于',
      'Order while idle: lasting at least',
      30,
      'minutes',
      1,
      1440,
    ),
    powerFactor: decimal(
      '功率超额定：超过额定的',
      'Power: above the rating by',
      1.1,
      'times',
      1,
      10,
    ),
    powerMinutes: whole(
      '功率超额定：订单不短于',
      'Power: on orders of at least',
      10,
      'minutes',
      1,
      1440,
    ),
    utilisationPercent: decimal('利用率异常：高于', 'Utilisation: over', 80, '%', 1, 100),
    utilisationDays: whole('利用率异常：持续', 'Utilisation: for', 7, 'days', 1, 28),
    leapFactor: decimal('电量突增：超过中位数的', 'Leap: over the median by', 3, 'times', 1.1, 100),
    leapWeeks: whole('电量突增：中位数取此前', 'Leap: the median is of', 8, 'weeks', 2, 26),
    leapKwh: whole('电量突增：周电量超过', 'Leap: a week of over', 1000, 'kWh', 0, 10_000_000),
    identicalOrders: whole(
      '订单雷同：当月不少于',
      'Identical orders: among at least',
      50,
      'orders',
      5,
      100_000,
    ),
    identicalKwh: decimal(
      '订单雷同：每笔不少于',
      'Identical orders: each of at least',
      1,
      'kWh',
      0,
      1000,
    ),
    identicalPercent: decimal(
      '订单雷同：占比超过',
      'Identical orders: a share over',
      20,
      '%',
      1,
      100,
    ),
    lowestPrice: decimal('价格异常：低于', 'Price: under', 0.2, 'yuanPerKwh', 0, 1),
    highestPrice: decimal('价格异常：高于', 'Price: over', 3, 'yuanPerKwh', 1, 100),
    twinMetres: whole('重复申报：相距不超过', 'One station twice: within', 20, 'metres', 1, 200),
    lookBackMonths: whole(
      '规则修改后重新稽核此前',
      'A changed rule looks back',
      3,
      'months',
      0,
      36,
    ),
  },
  progress: {
    behindPoints: decimal(
      '目标落后序时进度超过此值为明显滞后',
      'A target is far behind beyond',
      10,
      'points',
      0,
      100,
    ),
    fallPercent: decimal(
      '充电量环比下降超过此值需关注',
      'Energy needs attention when it falls by',
      15,
      '%',
      1,
      100,
    ),
    busyPercent: decimal(
      '节假日时间利用率高于此值为繁忙',
      'A station is busy on a holiday above',
      40,
      '%',
      1,
      100,
    ),
    ordinaryWeeks: whole(
      '节假日对比此前的平日',
      'A holiday is compared with the ordinary',
      4,
      'weeks',
      1,
      12,
    ),
  },
} satisfies Record<string, Record<string, PolicySetting>>;

export type PolicySection = keyof typeof policySettings;
export type Policy<Section extends PolicySection> = Record<
  keyof (typeof policySettings)[Section],
  number
>;

function valueOf({ min, max, isDecimal, standard, label }: PolicySetting) {
  const value = isDecimal ? z.number().multipleOf(0.01) : z.int();
  return value.min(min).max(max).describe(`${label.en}. ${standard} unless it is changed`);
}

function sectionOf<Section extends PolicySection>(section: Section, path: string, name: Text) {
  const settings: Record<string, PolicySetting> = policySettings[section];
  const shape: Record<string, z.ZodNumber> = Object.fromEntries(
    Object.entries(settings).map(([key, one]) => [key, valueOf(one)]),
  );
  const values = z.object<typeof shape>({ ...shape, version });
  return {
    section,
    name,
    get: endpoint({
      method: 'GET',
      path: `/policy/${path}`,
      summary: name.en,
      access: 'policy:read',
      input: nothing,
      output: values,
    }),
    save: endpoint({
      method: 'PUT',
      path: `/policy/${path}`,
      summary: `Change them. What is already issued or decided keeps the values of its time`,
      action: { zh: `修改${name.zh}`, en: `Change the ${name.en.toLowerCase()}` },
      access: 'policy:edit',
      input: values,
      output: nothing,
    }),
  };
}

export const policySections = [
  sectionOf('rectification', 'rectification', { zh: '整改规则', en: 'Rules of rectification' }),
  sectionOf('dataAudit', 'data-audit', { zh: '稽核规则', en: 'Rules of the data audit' }),
  sectionOf('progress', 'progress', { zh: '进度与报告规则', en: 'Rules of targets and reports' }),
];

export const dayKinds = {
  holiday: { zh: '节假日', en: 'Holiday' },
  working: { zh: '调休上班', en: 'Make-up working day' },
  ordinary: { zh: '照常', en: 'Ordinary' },
} satisfies Labels;
export type DayKind = keyof typeof dayKinds;

export const getCalendar = endpoint({
  method: 'GET',
  path: '/calendar',
  summary: "A year's holidays and make-up working days, and the days that were changed by hand",
  access: 'policy:read',
  input: z.object({
    year: z.coerce
      .number<number | string>()
      .pipe(z.int().min(2000).max(2099))
      .optional()
      .describe('By default, this one'),
  }),
  output: z.array(
    z.object({
      day,
      kind: z.enum(['holiday', 'working', 'ordinary']),
      name: z.string().nullable(),
      isEdited: z.boolean(),
    }),
  ),
});

export const editCalendar = endpoint({
  method: 'POST',
  path: '/calendar',
  summary: 'Say what up to 31 days are. `published` returns them to the national calendar',
  action: { zh: '修改日历', en: 'Change the calendar' },
  access: 'policy:edit',
  input: z
    .object({
      from: day,
      to: day,
      kind: z.enum(['holiday', 'working', 'ordinary', 'published']),
      name: z.string().trim().min(1).max(20).optional().describe('A holiday needs one'),
    })
    .check(rangeInOrder),
  output: nothing,
});

export const policyLabels = {
  calendar: { zh: '节假日日历', en: 'Calendar' },
  dayKind: { zh: '日期类型', en: 'Kind of day' },
  setting: { zh: '监管规则', en: 'Rule' },
  value: { zh: '取值', en: 'Value' },
} satisfies Labels;
