import type { Text } from '../text.ts';
import { enumeration } from './enumeration.ts';

export const systemCode = enumeration({
  operations: [0, '运营平台', 'Operations'],
  officialSite: [1, '官网', 'Official site'],
  government: [2, '政府监管平台', 'Government'],
  chargingApp: [3, '充电 App', 'Charging app'],
  vehiclePileFusion: [4, '车桩融合平台', 'Vehicle-pile fusion'],
});

export const userType = enumeration({
  member: [1, '充电用户', 'Charging user'],
  government: [2, '政府用户', 'Government user'],
  serviceCustomer: [3, '服务客户', 'Service customer'],
  operations: [4, '运营用户', 'Operations user'],
});

export const menuStatus = enumeration({
  deleted: [-1, '已删除', 'Deleted'],
  normal: [0, '正常', 'Normal', 'success'],
  disabled: [1, '已停用', 'Disabled', 'warning'],
});

export const newsStatus = enumeration({
  draft: [0, '草稿', 'Draft'],
  published: [1, '已发布', 'Published', 'success'],
  withdrawn: [2, '已撤回', 'Withdrawn', 'warning'],
});

export const jobStatus = enumeration({
  deleted: [-1, '已删除', 'Deleted'],
  notStarted: [0, '未启动', 'Not started'],
  scheduling: [1, '调度中', 'Scheduling', 'success'],
  paused: [2, '已暂停', 'Paused', 'warning'],
});

export const jobGroup = enumeration({
  regular: [0, '常规任务', 'Regular'],
  interface: [1, '接口任务', 'Interface'],
});

/** The one enumeration whose codes are letters. */
export const menuTypeLabels: Record<'M' | 'C' | 'F', Text> = {
  M: { zh: '目录', en: 'Directory' },
  C: { zh: '菜单', en: 'Menu' },
  F: { zh: '按钮', en: 'Button' },
};
