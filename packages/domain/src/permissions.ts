import type { Audience } from './audiences.ts';
import { type BuiltInRole, builtInRoles, isSeparatedRole } from './roles.ts';
import type { Text } from './text.ts';

interface PermissionProfile {
  label: Text;
  /** The built-in roles that hold the permission. It can be granted only in those roles' consoles. */
  roles: readonly BuiltInRole[];
  /**
   * True when the records belong to no region or operator, so that the permission needs the scope
   * "everything".
   */
  needsWholeScope: boolean;
}

const permission =
  (needsWholeScope: boolean) =>
  (zh: string, en: string, ...roles: BuiltInRole[]): PermissionProfile => ({
    label: { zh, en },
    // A supervisor can do all that an official can.
    roles: ['admin', ...roles, ...(roles.includes('government') ? (['supervisor'] as const) : [])],
    needsWholeScope,
  });

/**
 * Each permission is declared with one of these two. `anyScope` reaches the records within the
 * account's scope.
 */
const anyScope = permission(false);
const wholeScope = permission(true);

const outsiders = ['government', 'operator'] as const;

export const permissionProfiles = {
  'station:read': anyScope('查看充电设施', 'View assets', 'operations', ...outsiders),
  'order:read': anyScope('查看订单', 'View orders', 'operations', 'finance', ...outsiders),
  'stats:read': anyScope('查看统计', 'View statistics', 'operations', 'finance', ...outsiders),

  'user:read': anyScope('查看用户', 'View users', 'system-admin', 'security-admin', 'audit-admin'),
  'user:edit': anyScope('新增和编辑用户', 'Add and edit users', 'system-admin', 'security-admin'),
  'user:disable': anyScope(
    '停用用户、强制下线',
    'Disable and sign out users',
    'system-admin',
    'security-admin',
  ),
  'user:reset-password': anyScope('重置密码', 'Reset passwords', 'system-admin'),
  'user:approve': anyScope('审核账号申请', 'Review requests for accounts', 'security-admin'),
  'user:reveal': anyScope(
    '查看用户完整手机号和身份证号',
    'Reveal phones and ID numbers of users',
    'system-admin',
  ),
  'role:read': anyScope('查看角色', 'View roles', 'system-admin', 'security-admin', 'audit-admin'),
  'role:edit': anyScope('新增、编辑和删除角色', 'Add, edit and remove roles', 'security-admin'),
  'role:authorise': anyScope('角色授权', 'Authorise roles', 'security-admin'),
  'department:read': anyScope(
    '查看部门',
    'View departments',
    'system-admin',
    'security-admin',
    'audit-admin',
  ),
  'department:edit': anyScope(
    '新增、编辑和删除部门',
    'Add, edit and remove departments',
    'security-admin',
  ),
  'menu:read': anyScope('查看菜单', 'View menus', 'system-admin'),
  'menu:edit': anyScope('调整菜单', 'Change menus', 'system-admin'),
  'audit:read': anyScope('查看系统日志', 'View the system log', 'audit-admin'),
  'audit:read-all': wholeScope(
    '查看系统日志中各类记录的变更内容',
    "View every kind of record's changes in the system log",
    'audit-admin',
  ),
  'user:reset-factor': anyScope('重置动态口令', 'Reset second factors', 'security-admin'),
  'api-key:manage': anyScope(
    '查看和吊销所有 API 密钥',
    "View and revoke everyone's API keys",
    'security-admin',
  ),
  'api-key:create': anyScope(
    '创建自己的 API 密钥',
    'Create own API keys',
    'operations',
    'finance',
    'government',
    'operator',
  ),
  'announcement:read': anyScope('查看公告', 'View announcements'),
  'announcement:edit': anyScope(
    '编辑、发布和撤回公告',
    'Write, publish and withdraw announcements',
  ),

  'station:edit': anyScope('新增和编辑充电设施', 'Add and edit assets', 'operations', 'operator'),
  'station:manage': anyScope(
    '评定星级、冻结和删除充电设施',
    'Rate, freeze and remove assets',
    'operations',
  ),
  'order:correct': anyScope(
    '处理异常订单和账单冲突',
    'Settle held orders and conflicts',
    'operations',
  ),
  'order:control': anyScope('启动和停止充电', 'Start and stop charges', 'operations'),
  'member:read': wholeScope('查看会员（脱敏）', 'View members, masked', 'operations', 'finance'),

  'operator:read': anyScope('查看运营商', 'View operators', 'operations'),
  'operator:edit': anyScope('新增和编辑运营商', 'Add and edit operators', 'operations'),
  'operator:review': anyScope('审核接入申请', 'Review applications for access', 'operations'),
  'operator:control': anyScope(
    '开通、关闭接入和冻结',
    'Switch access, and freeze operators',
    'operations',
  ),
  'link:read': anyScope('查看接入配置', 'View links', 'operations', 'operator'),
  'link:edit': anyScope('编辑接入配置', 'Edit links', 'operations', 'operator'),
  'link:approve': anyScope('审核运营商接口地址', "Approve operators' URLs", 'operations'),
  'link:keys': anyScope('查看和更换密钥', 'Reveal and rotate keys', 'operations', 'operator'),
  'link:test': anyScope('测试连接和立即同步', 'Test links and pull now', 'operations', 'operator'),
  'message:read': anyScope(
    '查看报文日志和数据质量',
    'View messages and data quality',
    'operations',
    'operator',
  ),
  'message:payload': anyScope('查看报文内容', "View messages' payloads", 'operations', 'operator'),
  'message:replay': anyScope('重放被拒报文', 'Replay refused messages', 'operations', 'operator'),

  'member:edit': wholeScope('新增、编辑和停用会员', 'Add, edit and disable members', 'finance'),
  'member:reveal': wholeScope('查看会员完整手机号', "Reveal members' phones", 'finance'),
  'wallet:read': wholeScope('查看钱包和充值记录', 'View wallets and recharges', 'finance'),
  'wallet:recharge': wholeScope('登记充值', 'Record recharges', 'finance'),
  'wallet:confirm': wholeScope(
    '确认、驳回和冲正充值',
    'Confirm, reject and reverse recharges',
    'finance',
  ),
  'wallet:refund': wholeScope('订单退款', 'Refund orders', 'finance'),
  'subsidy:read': wholeScope('查看补贴', 'View subsidies', 'finance'),
  'subsidy:edit': wholeScope('编辑补贴规则', 'Edit subsidy rules', 'finance'),
  'subsidy:approve': wholeScope('审核补贴申请', 'Approve and reject subsidies', 'finance'),
  'statement:read': anyScope(
    '查看运营商对账单',
    "View operators' statements",
    'operations',
    'finance',
    'operator',
  ),

  'report:issue': anyScope('撰写和签发报告', 'Write and issue reports', 'operations', 'government'),
  'stats:rebuild': anyScope('重建统计', 'Rebuild the statistics', 'operations'),

  'rectification:read': anyScope(
    '查看整改通知',
    'View rectification notices',
    'operations',
    ...outsiders,
  ),
  'rectification:issue': anyScope(
    '起草、下发和撤销整改通知',
    'Draft, issue and withdraw notices',
    'operations',
    'supervisor',
  ),
  'rectification:review': anyScope(
    '复核整改、审批延期',
    'Review replies, and grant more time',
    'supervisor',
  ),
  'rectification:reply': anyScope(
    '签收和答复整改通知',
    'Acknowledge and reply to notices',
    'operator',
  ),
  'audit-finding:read': anyScope('查看稽核疑点', 'View audit findings', 'operations', ...outsiders),
  'audit-finding:decide': anyScope(
    '处置稽核疑点',
    'Clear and confirm audit findings',
    'supervisor',
  ),
  'assessment:read': anyScope('查看考核结果', 'View assessments', 'operations', ...outsiders),
  'assessment:run': anyScope(
    '编辑考核方案、录入检查评分、试算、公示和定稿',
    'Edit schemes and marks, and try, publish and finalise assessments',
    'supervisor',
  ),
  'assessment:decide': anyScope('裁定考核申诉', 'Decide appeals', 'supervisor'),
  'assessment:appeal': anyScope('提出考核申诉', 'Appeal against a score', 'operator'),
  'grant:read': anyScope('查看奖补项目', 'View grants', 'operations', 'finance', ...outsiders),
  'grant:plan': anyScope(
    '起草、开放和公示奖补项目',
    'Draft, open and publicise grant programmes',
    'supervisor',
  ),
  'grant:claim': anyScope('申报奖补', 'Claim grants', 'operator'),
  'grant:review': anyScope('审核奖补申报', 'Review claims for grants', 'supervisor'),
  'grant:approve': anyScope('批准奖补项目', 'Approve grant programmes', 'supervisor'),
  'grant:pay': anyScope(
    '导出拨付清单、登记拨付和追回',
    'Export payment lists, and record payments and recoveries',
    'supervisor',
  ),
  'target:read': anyScope('查看目标任务', 'View targets', 'operations', 'government'),
  'target:edit': anyScope(
    '设定目标任务、导入车辆和私人桩数量',
    'Set targets, and import vehicles and private piles',
    'supervisor',
  ),
  'township:edit': anyScope(
    '导入乡镇名录、指定充电站所在乡镇',
    "Import townships, and set a station's",
    'operations',
    'supervisor',
  ),
  'contact:read': anyScope('查看运营商通讯录', "View operators' contacts", 'supervisor'),
  'policy:read': anyScope(
    '查看监管规则和日历',
    'View the rules and the calendar',
    'operations',
    ...outsiders,
  ),
  'policy:edit': wholeScope(
    '修改监管规则和日历',
    'Change the rules and the calendar',
    'supervisor',
  ),

  'vehicle:read': wholeScope('查看车辆', 'View vehicles', 'operations'),
  'alarm:read': anyScope('查看工作台和告警', 'View the workbench and alarms', 'operations'),
  'equipment-alarm:read': anyScope(
    '查看设备告警',
    'View equipment alarms',
    'operations',
    ...outsiders,
  ),
  'alarm:handle': anyScope('处理告警', 'Handle alarms', 'operations'),
  'task:read': wholeScope('查看定时任务', 'View scheduled tasks', 'operations'),
  'task:edit': wholeScope('管理和运行定时任务', 'Manage and run scheduled tasks', 'operations'),
  'import:run': anyScope('导入文件', 'Import files', 'operations', 'operator'),
  'import:withdraw': anyScope('撤回导入的订单', "Withdraw an import's orders", 'operations'),
} satisfies Record<string, PermissionProfile>;

export type Permission = keyof typeof permissionProfiles;

export const isPermission = (name: string): name is Permission =>
  Object.hasOwn(permissionProfiles, name);

const heldBy = (matches: (role: BuiltInRole) => boolean): Permission[] =>
  Object.keys(permissionProfiles)
    .filter(isPermission)
    .filter((name) => permissionProfiles[name].roles.some(matches));

export const permissionsOfRole = (role: BuiltInRole): Permission[] =>
  heldBy((holder) => holder === role);

/**
 * Every permission that this console's accounts can hold. Its port serves only the calls that these
 * allow.
 */
export const permissionsOfAudience = (audience: Audience): Permission[] =>
  heldBy((holder) => builtInRoles[holder].audience === audience);

/** Whether it is one of the separated administrators' powers. */
export const isAdministrative = (name: Permission): boolean =>
  permissionProfiles[name].roles.some(isSeparatedRole);
