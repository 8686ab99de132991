import { carType, keyCustomer, type Tone, userLevel } from '@evcs/domain/enums';
import type { Labels, Text } from '@evcs/domain/text';
import { isPhone } from '@evcs/domain/validators';
import * as z from 'zod';
import { endpoint } from './base/endpoint.ts';
import { byId, code, codeFilter, codeOf, instant, recordId, version, yuan } from './base/fields.ts';
import { listInput, pageOf } from './base/list.ts';

export const memberRef = z.object({
  id: recordId,
  name: z.string(),
  phone: z.string().describe('Masked'),
});

const balance = yuan.nullable().describe('Yuan. Null for an account that may not view wallets');

const member = memberRef.extend({
  version,
  level: code,
  keyCustomer: code,
  disabled: z.boolean(),
  balance,
  subsidyBalance: balance,
  owed: balance,
  unpaidAmount: balance,
  unpaidOrders: z.int(),
  createdAt: instant,
});
export type Member = z.output<typeof member>;

const car = z.object({ id: recordId, plate: z.string(), vin: z.string().nullable(), type: code });
const memberDetail = member.extend({
  cars: z.array(car).describe('Masked'),
  walletsEmpty: z.boolean().describe('Both are, so a charge would be left unpaid'),
});
export type MemberDetail = z.output<typeof memberDetail>;

/** Removes the spaces, dashes and full-width forms that people type. */
export const compact = (text: string) =>
  text
    .normalize('NFKC')
    .replaceAll(/[\s·•-]/g, '')
    .toUpperCase();

export const plainPhone = (text: string) => compact(text).replace(/^(\+|00)?86(?=\d{11}$)/, '');

const phone = z
  .string()
  .max(30)
  .overwrite(plainPhone)
  .refine(isPhone, {
    params: { zh: '须为 11 位手机号', en: 'Must be a mobile number of 11 digits' },
  });

const memberFields = {
  name: z.string().trim().min(1).max(50),
  level: codeOf(userLevel),
  keyCustomer: codeOf(keyCustomer),
};

export const listMembers = endpoint({
  method: 'GET',
  path: '/members',
  summary:
    'List members. `q` finds a name, a whole plate, or a whole phone or its last four digits',
  access: 'member:read',
  input: listInput(['createdAt', 'name', 'level'], {
    level: codeFilter.optional(),
    keyCustomer: codeFilter.optional(),
    status: z.enum(['active', 'disabled']).optional(),
  }),
  output: pageOf(member),
});

export const getMember = endpoint({
  method: 'GET',
  path: '/members/{id}',
  summary: 'One member, with both wallets and the cars',
  access: 'member:read',
  input: byId,
  output: memberDetail,
});

const editing = { method: 'POST', access: 'member:edit', output: memberDetail } as const;

export const createMember = endpoint({
  ...editing,
  path: '/members',
  summary: 'Add a member',
  action: { zh: '新增会员', en: 'Add a member' },
  input: z.object({
    name: memberFields.name,
    phone,
    level: memberFields.level.default(1),
    keyCustomer: memberFields.keyCustomer.default(0),
  }),
});

export const updateMember = endpoint({
  ...editing,
  method: 'PUT',
  path: '/members/{id}',
  summary: 'Edit a member. Without `phone`, it stays as it is',
  action: { zh: '编辑会员', en: 'Edit a member' },
  input: byId.extend({ ...memberFields, phone: phone.optional(), version: version.optional() }),
});

export const disableMember = endpoint({
  ...editing,
  path: '/members/{id}/disable',
  summary: 'Stop a member from recharging, charging and earning subsidies',
  action: { zh: '停用会员', en: 'Disable a member' },
  input: byId,
});

export const enableMember = endpoint({
  ...editing,
  path: '/members/{id}/enable',
  summary: 'Enable a member again',
  action: { zh: '启用会员', en: 'Enable a member' },
  input: byId,
});

export const addCar = endpoint({
  ...editing,
  path: '/members/{id}/cars',
  summary: "Add one of a member's cars",
  action: { zh: '新增会员车辆', en: "Add a member's car" },
  input: byId.extend({
    plate: z
      .string()
      .max(20)
      .overwrite(compact)
      .refine((text) => /^\p{Script=Han}[A-Z][A-Z\d]{4,5}[A-Z\d\p{Script=Han}]$/u.test(text), {
        params: { zh: '须为车牌号，如 浙AD12345', en: 'Must be a plate, such as 浙AD12345' },
      }),
    vin: z
      .string()
      .max(30)
      .overwrite(compact)
      .refine((text) => /^[A-HJ-NPR-Z\d]{17}$/.test(text), {
        params: {
          zh: '须为 17 位车架号，不含字母 I、O、Q',
          en: 'Must be 17 letters or digits, without I, O or Q',
        },
      })
      .optional(),
    type: codeOf(carType),
  }),
});

export const removeCar = endpoint({
  ...editing,
  method: 'DELETE',
  path: '/members/{id}/cars/{car}',
  summary: "Remove one of a member's cars",
  action: { zh: '移除会员车辆', en: "Remove a member's car" },
  input: byId.extend({ car: recordId }),
});

export const revealMember = endpoint({
  method: 'POST',
  path: '/members/{id}/reveal',
  summary: "A member's whole phone, plates and VINs. Asking is logged",
  action: { zh: '查看会员完整手机号和车辆', en: "Reveal a member's phone and cars" },
  access: 'member:reveal',
  input: byId,
  output: z.object({ phone: z.string(), cars: z.array(car) }),
});

export const memberLabels = {
  keyCustomer: { zh: '大客户', en: 'Key customer' },
  level: { zh: '用户等级', en: 'Level' },
  licencePlate: { zh: '车牌号', en: 'Licence plate' },
  unpaidAmount: { zh: '待支付金额', en: 'Unpaid amount' },
  unpaidOrders: { zh: '待支付订单', en: 'Unpaid orders' },
} satisfies Labels;

export const memberStatuses = {
  active: { label: { zh: '正常', en: 'Active' }, tone: 'success' },
  disabled: { label: { zh: '已停用', en: 'Disabled' }, tone: 'neutral' },
} satisfies Record<string, { label: Text; tone: Tone }>;
